<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_CullMaskEXT">
  <info>
    <keywordset>
      <keyword>InstanceInclusionMask</keyword> <keyword>visibility mask</keyword>
      <keyword>layer mask</keyword> <keyword>ray mask</keyword> <keyword>light linking</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_CullMaskEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_CullMaskEXT</refname>
    <refpurpose>the instance mask that the current ray was traced with</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_CullMaskEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_CullMaskEXT</varname> holds the low 8 bits of the cull mask that was passed to
      <function>traceRayEXT</function> for the current ray.
    </para>
    <para>
      Each instance has a mask too, and a ray passes through an instance unless the two have a set bit in
      common.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Despite the name, a set bit includes instances. A ray with a mask of 0 hits nothing.</para>
      </listitem>
      <listitem>
        <para>The upper 24 bits read as zero: a ray traced with <code>~0u</code> gives 255.</para>
      </listitem>
      <listitem>
        <para>This is the ray's mask, not that of the instance that was hit.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_CullMaskEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_CullMaskEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_IncomingRayFlagsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
