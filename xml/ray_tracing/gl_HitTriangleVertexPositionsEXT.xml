<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_HitTriangleVertexPositionsEXT">
  <info>
    <keywordset>
      <keyword>position fetch</keyword> <keyword>TriangleObjectPositions</keyword>
      <keyword>geometric normal</keyword> <keyword>face normal</keyword> <keyword>triangle vertices</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_HitTriangleVertexPositionsEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_HitTriangleVertexPositionsEXT</refname>
    <refpurpose>the three corners of the triangle that a ray hit, in object space</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3[3]</type> <varname>gl_HitTriangleVertexPositionsEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_HitTriangleVertexPositionsEXT</varname> holds the object-space positions of the current
      triangle's vertices. They come from the acceleration structure, so no vertex or index buffer has to be
      bound.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bottom-level acceleration structure must be built with
          <constant>VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_BIT_KHR</constant>.
        </para>
      </listitem>
      <listitem>
        <para>Only a triangle has corners. Do not read it for a procedural hit.</para>
      </listitem>
      <listitem>
        <para>
          The instance's transform has not been applied. Use <varname>gl_ObjectToWorldEXT</varname> for that.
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
          <row><entry>gl_HitTriangleVertexPositionsEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HitTriangleVertexPositionsEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry>
        <refentrytitle>rayQueryGetIntersectionTriangleVertexPositionsEXT</refentrytitle>
      </citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetAttributesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
