<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ray-flags">
  <info>
    <keywordset>
      <keyword>RAY_FLAG</keyword> <keyword>shadow ray</keyword> <keyword>occlusion ray</keyword>
      <keyword>backface culling</keyword> <keyword>force opaque</keyword> <keyword>accept first hit</keyword>
      <keyword>skip any-hit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Ray flags</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_RayFlagsNoneEXT</refname>
    <refname>gl_RayFlagsOpaqueEXT</refname>
    <refname>gl_RayFlagsNoOpaqueEXT</refname>
    <refname>gl_RayFlagsTerminateOnFirstHitEXT</refname>
    <refname>gl_RayFlagsSkipClosestHitShaderEXT</refname>
    <refname>gl_RayFlagsCullBackFacingTrianglesEXT</refname>
    <refname>gl_RayFlagsCullFrontFacingTrianglesEXT</refname>
    <refname>gl_RayFlagsCullOpaqueEXT</refname>
    <refname>gl_RayFlagsCullNoOpaqueEXT</refname>
    <refname>gl_RayFlagsNoneNV</refname>
    <refname>gl_RayFlagsOpaqueNV</refname>
    <refname>gl_RayFlagsNoOpaqueNV</refname>
    <refname>gl_RayFlagsTerminateOnFirstHitNV</refname>
    <refname>gl_RayFlagsSkipClosestHitShaderNV</refname>
    <refname>gl_RayFlagsCullBackFacingTrianglesNV</refname>
    <refname>gl_RayFlagsCullFrontFacingTrianglesNV</refname>
    <refname>gl_RayFlagsCullOpaqueNV</refname>
    <refname>gl_RayFlagsCullNoOpaqueNV</refname>
    <refpurpose>the bits that control a ray's opacity, culling and early exit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsNoneEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsOpaqueEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsNoOpaqueEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsTerminateOnFirstHitEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsSkipClosestHitShaderEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsCullBackFacingTrianglesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsCullFrontFacingTrianglesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsCullOpaqueEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsCullNoOpaqueEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsNoneNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsOpaqueNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsNoOpaqueNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsTerminateOnFirstHitNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsSkipClosestHitShaderNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsCullBackFacingTrianglesNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsCullFrontFacingTrianglesNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsCullOpaqueNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_RayFlagsCullNoOpaqueNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      The ray flags are bit constants that change how one ray is traced. Join them with <code>|</code> and
      pass them to <function>traceRayEXT</function> or <function>rayQueryInitializeEXT</function>.
      <constant>GL_EXT_ray_tracing</constant> and <constant>GL_EXT_ray_query</constant> define the same nine.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Flag</entry><entry>Effect</entry></row>
        </thead>
        <tbody>
          <row><entry><constant>gl_RayFlagsNoneEXT</constant></entry><entry>None</entry></row>
          <row>
            <entry><constant>gl_RayFlagsOpaqueEXT</constant></entry>
            <entry>Treats geometry as opaque, so no any-hit shader runs</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsNoOpaqueEXT</constant></entry>
            <entry>Treats geometry as not opaque, so shader code judges each hit</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsTerminateOnFirstHitEXT</constant></entry>
            <entry>Stops at the first hit that is accepted</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsSkipClosestHitShaderEXT</constant></entry>
            <entry>Runs no closest-hit shader. A miss still runs the miss shader</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsCullBackFacingTrianglesEXT</constant></entry>
            <entry>Passes through the backs of triangles</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsCullFrontFacingTrianglesEXT</constant></entry>
            <entry>Passes through the fronts of triangles</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsCullOpaqueEXT</constant></entry>
            <entry>Passes through opaque geometry</entry>
          </row>
          <row>
            <entry><constant>gl_RayFlagsCullNoOpaqueEXT</constant></entry>
            <entry>Passes through geometry that is not opaque</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      A geometry is built as opaque or not. Its instance can override that, and the ray overrides both.
    </para>
    <para>
      The names that end in <code>NV</code> are for <function>traceNV</function>, and have the same values and
      meanings.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Set at most one of the four flags with <code>Opaque</code> in their names, and at most one of the
          two that cull by facing. Otherwise the behavior is undefined.
        </para>
      </listitem>
      <listitem>
        <para>The first hit to be accepted need not be the nearest.</para>
      </listitem>
      <listitem>
        <para>
          Culling by facing has no effect on boxes, nor on an instance with
          <constant>VK_GEOMETRY_INSTANCE_TRIANGLE_FACING_CULL_DISABLE_BIT_KHR</constant>.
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
          <row><entry>gl_RayFlagsNoneEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsOpaqueEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsNoOpaqueEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsTerminateOnFirstHitEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsSkipClosestHitShaderEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullBackFacingTrianglesEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullFrontFacingTrianglesEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullOpaqueEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullNoOpaqueEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsNoneNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsOpaqueNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsNoOpaqueNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsTerminateOnFirstHitNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsSkipClosestHitShaderNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullBackFacingTrianglesNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullFrontFacingTrianglesNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullOpaqueNV</entry>#extin46#</row>
          <row><entry>gl_RayFlagsCullNoOpaqueNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_RayFlagsNoneEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsOpaqueEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsNoOpaqueEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsTerminateOnFirstHitEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsSkipClosestHitShaderEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullBackFacingTrianglesEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullFrontFacingTrianglesEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullOpaqueEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullNoOpaqueEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsNoneNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsOpaqueNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsNoOpaqueNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsTerminateOnFirstHitNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsSkipClosestHitShaderNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullBackFacingTrianglesNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullFrontFacingTrianglesNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullOpaqueNV</entry>#neveres#</row>
          <row><entry>gl_RayFlagsCullNoOpaqueNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryInitializeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_IncomingRayFlagsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsSkipTrianglesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsForceOpacityMicromap2StateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
