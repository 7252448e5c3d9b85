<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupGeMask">
  <info>
    <keywordset>
      <keyword>lanemask_ge</keyword>
      <keyword>lane mask</keyword>
      <keyword>greater than or equal</keyword>
      <keyword>suffix mask</keyword>
      <keyword>warp mask</keyword>
      <keyword>reverse scan</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupGeMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupGeMask</refname>
    <refpurpose>a ballot bit mask of this lane and those above it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec4</type> <varname>gl_SubgroupGeMask</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupGeMask</varname> holds a bit mask of the lanes (threads) whose index is greater
      than or equal to this one's, up to the last in the subgroup. The built-in scans only go upward, so
      this mask is how <constant>GL_KHR_shader_subgroup_ballot</constant> counts from the other end, or
      finds where your run of data stops.
    </para>
    <programlisting>gl_SubgroupGeMask[i] = ~gl_SubgroupLtMask[i] &amp;
    bitfieldInsert(0u, ~0u, 0, clamp(int(gl_SubgroupSize) - 32 * i, 0, 32))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It reaches the end of the subgroup even when the last lanes are empty. Intersect it with a ballot
          before counting.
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
          <row><entry>gl_SubgroupGeMask</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupGeMask</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupGtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupLtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotBitCount</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
