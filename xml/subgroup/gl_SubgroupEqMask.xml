<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupEqMask">
  <info>
    <keywordset>
      <keyword>lanemask_eq</keyword>
      <keyword>lane mask</keyword>
      <keyword>own lane bit</keyword>
      <keyword>current thread bit</keyword>
      <keyword>warp mask</keyword>
      <keyword>equal</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupEqMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupEqMask</refname>
    <refpurpose>a ballot bit mask with only this lane's bit set</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec4</type> <varname>gl_SubgroupEqMask</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupEqMask</varname> holds a bit mask in which only the bit of the current lane
      (thread) is set, in the 128-bit layout that <function>subgroupBallot</function> uses. Combine it with
      a ballot to add yourself to a set of lanes, or to take yourself out. Like the other four masks, it is
      part of <constant>GL_KHR_shader_subgroup_ballot</constant>.
    </para>
    <programlisting><![CDATA[gl_SubgroupEqMask[i] = gl_SubgroupInvocationID / 32u == i ? 1u << (gl_SubgroupInvocationID % 32u) : 0u]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The shortcut <code>1u &lt;&lt; gl_SubgroupInvocationID</code> fails from lane 32 upward. Work on
          all four components.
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
          <row><entry>gl_SubgroupEqMask</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupEqMask</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupLtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupLeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupGtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupGeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
