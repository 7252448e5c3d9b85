<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_HitKindEXT">
  <info>
    <keywordset>
      <keyword>HitKind</keyword> <keyword>front face</keyword> <keyword>back face</keyword>
      <keyword>inside or outside</keyword> <keyword>winding</keyword> <keyword>two-sided</keyword>
      <keyword>refraction</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_HitKindEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_HitKindEXT</refname>
    <refname>gl_HitKindFrontFacingTriangleEXT</refname>
    <refname>gl_HitKindBackFacingTriangleEXT</refname>
    <refname>gl_HitKindNV</refname>
    <refpurpose>which side of a triangle a ray hit, or the tag of a procedural hit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_HitKindEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_HitKindFrontFacingTriangleEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_HitKindBackFacingTriangleEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_HitKindNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_HitKindEXT</varname> holds the kind of the current hit. For a triangle it is
      <constant>gl_HitKindFrontFacingTriangleEXT</constant> or
      <constant>gl_HitKindBackFacingTriangleEXT</constant>. For a procedural primitive it is the value from
      0 to 127 that the intersection shader gave to <function>reportIntersectionEXT</function>.
    </para>
    <para>
      The front is the side that the normal points to in object space. An instance's flag can swap the
      sides.
    </para>
    <programlisting>n = cross(gl_HitTriangleVertexPositionsEXT[1] - gl_HitTriangleVertexPositionsEXT[0],
          gl_HitTriangleVertexPositionsEXT[2] - gl_HitTriangleVertexPositionsEXT[0])
(gl_HitKindEXT == gl_HitKindFrontFacingTriangleEXT) == (dot(n, gl_ObjectRayDirectionEXT) &lt; 0.0)
    if gl_HitKindEXT >= gl_HitKindFrontFacingTriangleEXT</programlisting>
    <para>
      <varname>gl_HitKindNV</varname> is the same under NVIDIA's earlier extension, which has no constants for
      the two sides of a triangle.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Both constants are nonzero, so compare with one of them rather than convert to <code>bool</code>. A
          hit that is not front-facing may be procedural.
        </para>
      </listitem>
      <listitem>
        <para>
          The side follows from the triangle's winding in object space and from the instance's
          <constant>VK_GEOMETRY_INSTANCE_TRIANGLE_FLIP_FACING_BIT_KHR</constant>. The rasterizer's front-face
          setting plays no part.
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
          <row><entry>gl_HitKindEXT</entry>#extin46#</row>
          <row><entry>gl_HitKindFrontFacingTriangleEXT</entry>#extin46#</row>
          <row><entry>gl_HitKindBackFacingTriangleEXT</entry>#extin46#</row>
          <row><entry>gl_HitKindNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HitKindEXT</entry>#neveres#</row>
          <row><entry>gl_HitKindFrontFacingTriangleEXT</entry>#neveres#</row>
          <row><entry>gl_HitKindBackFacingTriangleEXT</entry>#neveres#</row>
          <row><entry>gl_HitKindNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>reportIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionFrontFaceEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FrontFacing</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
