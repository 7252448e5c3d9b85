<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_HitIsSphereNV">
  <info>
    <keywordset>
      <keyword>LSS</keyword>
      <keyword>linear swept sphere</keyword>
      <keyword>hair</keyword>
      <keyword>fur</keyword>
      <keyword>capsule</keyword>
      <keyword>particles</keyword>
      <keyword>curves</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_HitIsSphereNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_HitIsSphereNV</refname>
    <refname>gl_HitSpherePositionNV</refname>
    <refname>gl_HitSphereRadiusNV</refname>
    <refname>gl_HitIsLSSNV</refname>
    <refname>gl_HitLSSPositionsNV</refname>
    <refname>gl_HitLSSRadiiNV</refname>
    <refname>gl_RayFlagsSkipBuiltinPrimitivesNV</refname>
    <refpurpose>whether a ray hit a sphere or a linear swept sphere, and that primitive's shape</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>bool</type> <varname>gl_HitIsSphereNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_HitSpherePositionNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_HitSphereRadiusNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>bool</type> <varname>gl_HitIsLSSNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3[2]</type> <varname>gl_HitLSSPositionsNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float[2]</type> <varname>gl_HitLSSRadiiNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsSkipBuiltinPrimitivesNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      Beside triangles and boxes, a scene can hold spheres and linear swept spheres (LSS), which need no
      intersection shader. An LSS is the shape that a sphere leaves as it moves along a line while its radius
      changes, and a chain of them makes a hair.
    </para>
    <para>
      If <varname>gl_HitIsSphereNV</varname> is true, <varname>gl_HitSpherePositionNV</varname> and
      <varname>gl_HitSphereRadiusNV</varname> give the sphere's centre and radius. If
      <varname>gl_HitIsLSSNV</varname> is true, <varname>gl_HitLSSPositionsNV</varname> and
      <varname>gl_HitLSSRadiiNV</varname> give those of the spheres at its two ends. Positions are in object
      space.
    </para>
    <para>
      The hit attribute is one <code>float</code>: how far along an LSS the hit lies, from 0 to 1. For a
      sphere it is 0.
    </para>
    <para>
      <varname>gl_RayFlagsSkipBuiltinPrimitivesNV</varname> is another name for
      <varname>gl_RayFlagsSkipTrianglesEXT</varname>, which skips these primitives too.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Test the kind of primitive before you read its shape.</para>
      </listitem>
      <listitem>
        <para>
          The pipeline must be created with
          <constant>VK_PIPELINE_CREATE_2_RAY_TRACING_ALLOW_SPHERES_AND_LINEAR_SWEPT_SPHERES_BIT_NV</constant>.
        </para>
      </listitem>
      <listitem>
        <para><varname>gl_HitKindEXT</varname> does not tell these primitives from triangles.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HitIsSphereNV</entry>#extin46#</row>
          <row><entry>gl_HitSpherePositionNV</entry>#extin46#</row>
          <row><entry>gl_HitSphereRadiusNV</entry>#extin46#</row>
          <row><entry>gl_HitIsLSSNV</entry>#extin46#</row>
          <row><entry>gl_HitLSSPositionsNV</entry>#extin46#</row>
          <row><entry>gl_HitLSSRadiiNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsSkipBuiltinPrimitivesNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HitIsSphereNV</entry>#neveres#</row>
          <row><entry>gl_HitSpherePositionNV</entry>#neveres#</row>
          <row><entry>gl_HitSphereRadiusNV</entry>#neveres#</row>
          <row><entry>gl_HitIsLSSNV</entry>#neveres#</row>
          <row><entry>gl_HitLSSPositionsNV</entry>#neveres#</row>
          <row><entry>gl_HitLSSRadiiNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsSkipBuiltinPrimitivesNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryIsSphereHitNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectIsSphereHitNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsSkipTrianglesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitKindEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
