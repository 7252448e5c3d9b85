<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupLeMask">
  <info>
    <keywordset>
      <keyword>lanemask_le</keyword>
      <keyword>lane mask</keyword>
      <keyword>less than or equal</keyword>
      <keyword>inclusive prefix mask</keyword>
      <keyword>segmented scan</keyword>
      <keyword>warp mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupLeMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupLeMask</refname>
    <refpurpose>a ballot bit mask of this lane and those below it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec4</type> <varname>gl_SubgroupLeMask</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupLeMask</varname> holds a bit mask of the lanes (threads) whose index is less than
      or equal to this one's. When a ballot marks where runs of data begin, masking it with this and taking
      the highest bit finds the start of your own run, even if that is you. Enable
      <constant>GL_KHR_shader_subgroup_ballot</constant> for it.
    </para>
    <programlisting>gl_SubgroupLeMask = gl_SubgroupLtMask | gl_SubgroupEqMask</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A count taken through it includes your own vote. For a slot number that starts at zero, use
          <varname>gl_SubgroupLtMask</varname>.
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
          <row><entry>gl_SubgroupLeMask</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupLeMask</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupLtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupGtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindMSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotInclusiveBitCount</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
