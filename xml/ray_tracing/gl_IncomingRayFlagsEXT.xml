<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_IncomingRayFlagsEXT">
  <info>
    <keywordset>
      <keyword>RayFlags</keyword> <keyword>ray type</keyword> <keyword>current ray flags</keyword>
      <keyword>shadow ray</keyword> <keyword>test a flag</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_IncomingRayFlagsEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_IncomingRayFlagsEXT</refname>
    <refname>gl_IncomingRayFlagsNV</refname>
    <refpurpose>the flags that the current ray was traced with</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_IncomingRayFlagsEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_IncomingRayFlagsNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_IncomingRayFlagsEXT</varname> holds the ray flags of the <function>traceRayEXT</function>
      call that led to this shader. With it, one shader can serve several kinds of ray.
    </para>
    <para>
      <varname>gl_IncomingRayFlagsNV</varname> is the same under NVIDIA's earlier extension, and holds the
      flags that were given to <function>traceNV</function>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is a bit mask. Test a flag with <code>&amp;</code>, in parentheses, since <code>!=</code> binds
          more tightly.
        </para>
      </listitem>
      <listitem>
        <para>
          It describes the ray alone. A hit can be opaque through its geometry or its instance while
          <constant>gl_RayFlagsOpaqueEXT</constant> is clear.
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
          <row><entry>gl_IncomingRayFlagsEXT</entry>#extin46#</row>
          <row><entry>gl_IncomingRayFlagsNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_IncomingRayFlagsEXT</entry>#neveres#</row>
          <row><entry>gl_IncomingRayFlagsNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_CullMaskEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetRayFlagsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
