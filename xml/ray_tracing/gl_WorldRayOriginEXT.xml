<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_WorldRayOriginEXT">
  <info>
    <keywordset>
      <keyword>WorldRayOrigin</keyword> <keyword>WorldRayDirection</keyword> <keyword>hit position</keyword>
      <keyword>hit point</keyword> <keyword>view direction</keyword> <keyword>sky</keyword>
      <keyword>environment map</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_WorldRayOriginEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_WorldRayOriginEXT</refname>
    <refname>gl_WorldRayDirectionEXT</refname>
    <refname>gl_WorldRayOriginNV</refname>
    <refname>gl_WorldRayDirectionNV</refname>
    <refpurpose>the origin and direction of the current ray in world space</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_WorldRayOriginEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_WorldRayDirectionEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_WorldRayOriginNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_WorldRayDirectionNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_WorldRayOriginEXT</varname> and <varname>gl_WorldRayDirectionEXT</varname> hold the origin
      and the direction that were passed to <function>traceRayEXT</function> for the current ray.
    </para>
    <para>
      In a hit shader, the point that was hit is the origin plus <varname>gl_HitTEXT</varname> times the
      direction.
    </para>
    <para>The instance's matrix takes the object-space ray, and the point on it, into world space:</para>
    <programlisting>gl_WorldRayOriginEXT = gl_ObjectToWorldEXT * vec4(gl_ObjectRayOriginEXT, 1.0)
gl_WorldRayDirectionEXT = gl_ObjectToWorldEXT * vec4(gl_ObjectRayDirectionEXT, 0.0)
gl_WorldRayOriginEXT + gl_HitTEXT * gl_WorldRayDirectionEXT
    == gl_ObjectToWorldEXT * vec4(gl_ObjectRayOriginEXT + gl_HitTEXT * gl_ObjectRayDirectionEXT, 1.0)</programlisting>
    <para>
      <varname>gl_WorldRayOriginNV</varname> and <varname>gl_WorldRayDirectionNV</varname> are the same under
      NVIDIA's earlier extension.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The direction is not normalized for you. It points away from the origin, so negate it for the view
          vector of a lighting model.
        </para>
      </listitem>
      <listitem>
        <para>
          The hit point found this way loses accuracy as the ray gets longer. For the origin of another ray,
          interpolate the triangle's corners instead.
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
          <row><entry>gl_WorldRayOriginEXT</entry>#extin46#</row>
          <row><entry>gl_WorldRayDirectionEXT</entry>#extin46#</row>
          <row><entry>gl_WorldRayOriginNV</entry>#extin46#</row>
          <row><entry>gl_WorldRayDirectionNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_WorldRayOriginEXT</entry>#neveres#</row>
          <row><entry>gl_WorldRayDirectionEXT</entry>#neveres#</row>
          <row><entry>gl_WorldRayOriginNV</entry>#neveres#</row>
          <row><entry>gl_WorldRayDirectionNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayTminEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetWorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
