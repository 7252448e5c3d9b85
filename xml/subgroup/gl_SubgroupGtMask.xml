<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupGtMask">
  <info>
    <keywordset>
      <keyword>lanemask_gt</keyword>
      <keyword>lane mask</keyword>
      <keyword>greater than</keyword>
      <keyword>higher lanes</keyword>
      <keyword>next active lane</keyword>
      <keyword>warp mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupGtMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupGtMask</refname>
    <refpurpose>a ballot bit mask of the lanes above this one</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec4</type> <varname>gl_SubgroupGtMask</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupGtMask</varname> holds a bit mask of the lanes (threads) whose index is greater
      than this one's, up to the end of the subgroup. With it,
      <constant>GL_KHR_shader_subgroup_ballot</constant> can look ahead: is there a later lane with the same
      job, and which is the next?
    </para>
    <programlisting><![CDATA[gl_SubgroupGtMask = gl_SubgroupGeMask & ~gl_SubgroupEqMask]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not the same as <code>~gl_SubgroupLeMask</code>, which also sets the bits past the
          subgroup's last lane.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupGtMask</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupGtMask</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupGeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupLeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
