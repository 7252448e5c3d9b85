<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_CoreIDARM">
  <info>
    <keywordset>
      <keyword>Mali</keyword>
      <keyword>shader core</keyword>
      <keyword>warp</keyword>
      <keyword>occupancy</keyword>
      <keyword>profiling</keyword>
      <keyword>hardware ID</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_CoreIDARM</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_CoreIDARM</refname>
    <refname>gl_CoreCountARM</refname>
    <refname>gl_CoreMaxIDARM</refname>
    <refname>gl_WarpIDARM</refname>
    <refname>gl_WarpMaxIDARM</refname>
    <refpurpose>which shader core and warp of an Arm GPU run this invocation, and how many there are</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_CoreIDARM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_CoreCountARM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_CoreMaxIDARM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_WarpIDARM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_WarpMaxIDARM</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_CoreIDARM</varname> identifies the shader core that is running the invocation, and
      <varname>gl_WarpIDARM</varname> its warp on that core. Each is at most
      <varname>gl_CoreMaxIDARM</varname> or <varname>gl_WarpMaxIDARM</varname>.
      <varname>gl_CoreCountARM</varname> is the number of cores in the device.
    </para>
    <para>They serve to profile how work is spread, and to give each core or warp some scratch memory.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The IDs of the cores may have gaps. Size a table by <code>gl_CoreMaxIDARM + 1</code>, not by the
          count.
        </para>
      </listitem>
      <listitem>
        <para>A warp's ID is not <varname>gl_SubgroupID</varname>, which counts within a workgroup.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_CoreIDARM</entry>#extin14#</row>
          <row><entry>gl_CoreCountARM</entry>#extin14#</row>
          <row><entry>gl_CoreMaxIDARM</entry>#extin14#</row>
          <row><entry>gl_WarpIDARM</entry>#extin14#</row>
          <row><entry>gl_WarpMaxIDARM</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_CoreIDARM</entry>#extines31#</row>
          <row><entry>gl_CoreCountARM</entry>#extines31#</row>
          <row><entry>gl_CoreMaxIDARM</entry>#extines31#</row>
          <row><entry>gl_WarpIDARM</entry>#extines31#</row>
          <row><entry>gl_WarpMaxIDARM</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SMIDNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clockARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
