<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupLtMask">
  <info>
    <keywordset>
      <keyword>lanemask_lt</keyword>
      <keyword>lane mask</keyword>
      <keyword>less than</keyword>
      <keyword>lower lanes</keyword>
      <keyword>exclusive prefix mask</keyword>
      <keyword>rank</keyword>
      <keyword>warp mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupLtMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupLtMask</refname>
    <refpurpose>a ballot bit mask of the lanes below this one</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec4</type> <varname>gl_SubgroupLtMask</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupLtMask</varname>, from <constant>GL_KHR_shader_subgroup_ballot</constant>, holds a
      bit mask of the lanes (threads) whose index is less than this one's. Use it to cut a ballot down to
      your predecessors. Counting what is left gives your rank; its highest bit is the nearest one.
    </para>
    <programlisting>gl_SubgroupLtMask[i] = bitfieldInsert(0u, ~0u, 0, clamp(int(gl_SubgroupInvocationID) - 32 * i, 0, 32))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is empty in lane 0, and <function>subgroupBallotFindMSB</function> has no answer for an empty
          mask.
        </para>
      </listitem>
      <listitem>
        <para>Inactive lanes have bits in it too. Only a ballot knows who is running.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupLtMask</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupLtMask</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupLeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupGeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotExclusiveBitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
