<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SMIDNV">
  <info>
    <keywordset>
      <keyword>streaming multiprocessor</keyword>
      <keyword>smid</keyword>
      <keyword>warpid</keyword>
      <keyword>occupancy</keyword>
      <keyword>profiling</keyword>
      <keyword>hardware ID</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SMIDNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SMIDNV</refname>
    <refname>gl_SMCountNV</refname>
    <refname>gl_WarpIDNV</refname>
    <refname>gl_WarpsPerSMNV</refname>
    <refpurpose>which multiprocessor and warp of an NVIDIA GPU run this invocation, and how many there are</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_SMIDNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_SMCountNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_WarpIDNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_WarpsPerSMNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SMIDNV</varname> identifies the streaming multiprocessor (SM) that is running the
      invocation, and is less than <varname>gl_SMCountNV</varname>, the number in the device.
      <varname>gl_WarpIDNV</varname> identifies the warp within that SM, and is less than
      <varname>gl_WarpsPerSMNV</varname>, the most that an SM runs at once.
    </para>
    <para>They serve to profile how work is spread, and to give each running warp some scratch memory.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A warp's ID is not <varname>gl_SubgroupID</varname>, which counts within a workgroup. A later warp
          takes the same ID.
        </para>
      </listitem>
      <listitem>
        <para>
          After a call that traces a ray or reorders threads, an invocation may go on in another warp or SM.
          Read the IDs again.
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
          <row><entry>gl_SMIDNV</entry>#extin14#</row>
          <row><entry>gl_SMCountNV</entry>#extin14#</row>
          <row><entry>gl_WarpIDNV</entry>#extin14#</row>
          <row><entry>gl_WarpsPerSMNV</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SMIDNV</entry>#extines31#</row>
          <row><entry>gl_SMCountNV</entry>#extines31#</row>
          <row><entry>gl_WarpIDNV</entry>#extines31#</row>
          <row><entry>gl_WarpsPerSMNV</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_CoreIDARM</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clockARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
