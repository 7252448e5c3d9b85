<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ObjectRayOriginEXT">
  <info>
    <keywordset>
      <keyword>ObjectRayOrigin</keyword> <keyword>ObjectRayDirection</keyword> <keyword>local space</keyword>
      <keyword>model space</keyword> <keyword>procedural geometry</keyword> <keyword>solid texture</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ObjectRayOriginEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ObjectRayOriginEXT</refname>
    <refname>gl_ObjectRayDirectionEXT</refname>
    <refname>gl_ObjectRayOriginNV</refname>
    <refname>gl_ObjectRayDirectionNV</refname>
    <refpurpose>the origin and direction of the current ray in the instance's object space</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_ObjectRayOriginEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_ObjectRayDirectionEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_ObjectRayOriginNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_ObjectRayDirectionNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ObjectRayOriginEXT</varname> and <varname>gl_ObjectRayDirectionEXT</varname> hold the
      current ray in the space of the instance that it has entered: the world-space ray, transformed by
      <varname>gl_WorldToObjectEXT</varname>.
    </para>
    <para>
      A value of t names the same point on both rays, so an intersection shader can solve for t in object
      space and report it unchanged.
    </para>
    <para>The translation moves the origin, and leaves the direction alone:</para>
    <programlisting>gl_ObjectRayOriginEXT = gl_WorldToObjectEXT * vec4(gl_WorldRayOriginEXT, 1.0)
gl_ObjectRayDirectionEXT = gl_WorldToObjectEXT * vec4(gl_WorldRayDirectionEXT, 0.0)</programlisting>
    <para>
      <varname>gl_ObjectRayOriginNV</varname> and <varname>gl_ObjectRayDirectionNV</varname> are the same
      under NVIDIA's earlier extension. Its text also lists them for a miss, but Vulkan does not allow that.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A scaled instance scales the direction. Do not assume unit length, and do not normalize it: the t
          that you found would no longer fit the ray.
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
          <row><entry>gl_ObjectRayOriginEXT</entry>#extin46#</row>
          <row><entry>gl_ObjectRayDirectionEXT</entry>#extin46#</row>
          <row><entry>gl_ObjectRayOriginNV</entry>#extin46#</row>
          <row><entry>gl_ObjectRayDirectionNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ObjectRayOriginEXT</entry>#neveres#</row>
          <row><entry>gl_ObjectRayDirectionEXT</entry>#neveres#</row>
          <row><entry>gl_ObjectRayOriginNV</entry>#neveres#</row>
          <row><entry>gl_ObjectRayDirectionNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_WorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reportIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
