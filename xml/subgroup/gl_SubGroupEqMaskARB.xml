<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubGroupEqMaskARB">
  <info>
    <keywordset>
      <keyword>lane mask</keyword>
      <keyword>lanemask_lt</keyword>
      <keyword>prefix count</keyword>
      <keyword>rank</keyword>
      <keyword>warp</keyword>
      <keyword>wave</keyword>
      <keyword>mbcnt</keyword>
      <keyword>stream compaction</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubGroupEqMaskARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubGroupEqMaskARB</refname>
    <refname>gl_SubGroupLtMaskARB</refname>
    <refname>gl_SubGroupLeMaskARB</refname>
    <refname>gl_SubGroupGtMaskARB</refname>
    <refname>gl_SubGroupGeMaskARB</refname>
    <refpurpose>64-bit ballot masks of this lane, and of the lanes below or above it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint64_t</type> <varname>gl_SubGroupEqMaskARB</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint64_t</type> <varname>gl_SubGroupLtMaskARB</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint64_t</type> <varname>gl_SubGroupLeMaskARB</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint64_t</type> <varname>gl_SubGroupGtMaskARB</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint64_t</type> <varname>gl_SubGroupGeMaskARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      Each of these masks has a bit for every lane of the subgroup, with lane 0 in the lowest. A bit is set
      if its index compares with <varname>gl_SubGroupInvocationARB</varname> as the name says: equal, less,
      less or equal, greater, or greater or equal. Use them to cut a result of
      <function>ballotARB</function> down to the lanes before or after this one.
    </para>
    <para>
      They need <constant>GL_ARB_shader_ballot</constant> and an extension for <code>uint64_t</code>, such as
      <constant>GL_ARB_gpu_shader_int64</constant>. Leaving out the bits beyond the last lane:
    </para>
    <programlisting><![CDATA[gl_SubGroupEqMaskARB = 1ul << gl_SubGroupInvocationARB
gl_SubGroupLtMaskARB = gl_SubGroupEqMaskARB - 1ul
gl_SubGroupLeMaskARB = gl_SubGroupLtMaskARB | gl_SubGroupEqMaskARB
gl_SubGroupGtMaskARB = ~gl_SubGroupLeMaskARB & (~0ul >> (64u - gl_SubGroupSizeARB))
gl_SubGroupGeMaskARB = gl_SubGroupGtMaskARB | gl_SubGroupEqMaskARB]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Inactive lanes have bits too. Only a ballot knows who is running.</para>
      </listitem>
      <listitem>
        <para>
          The extension does not say that the bits beyond the last lane are clear. Combine the two upper
          masks with a ballot before you count.
        </para>
      </listitem>
      <listitem>
        <para>
          These names have a capital G. Their successors, such as <varname>gl_SubgroupLtMask</varname>, do
          not, and are of type <code>uvec4</code>.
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
          <row><entry>gl_SubGroupEqMaskARB</entry>#extin45#</row>
          <row><entry>gl_SubGroupLtMaskARB</entry>#extin45#</row>
          <row><entry>gl_SubGroupLeMaskARB</entry>#extin45#</row>
          <row><entry>gl_SubGroupGtMaskARB</entry>#extin45#</row>
          <row><entry>gl_SubGroupGeMaskARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubGroupEqMaskARB</entry>#neveres#</row>
          <row><entry>gl_SubGroupLtMaskARB</entry>#neveres#</row>
          <row><entry>gl_SubGroupLeMaskARB</entry>#neveres#</row>
          <row><entry>gl_SubGroupGtMaskARB</entry>#neveres#</row>
          <row><entry>gl_SubGroupGeMaskARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>ballotARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubGroupInvocationARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupLtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
