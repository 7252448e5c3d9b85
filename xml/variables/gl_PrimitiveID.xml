<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PrimitiveID">
  <info>
    <keywordset>
      <keyword>triangle index</keyword>
      <keyword>triangle id</keyword>
      <keyword>face index</keyword>
      <keyword>patch id</keyword>
      <keyword>picking</keyword>
      <keyword>per-face data</keyword>
      <keyword>visibility buffer</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PrimitiveID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PrimitiveID</refname>
    <refpurpose>the index of the current triangle, line, point or patch within the draw</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_PrimitiveID</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int</type> <varname>gl_PrimitiveID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_PrimitiveID</varname> holds the index of the current primitive, counted from zero in each
      draw and each instance. Use it for picking, or to look up data that belongs to a face and not to its
      vertices.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Stage</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row><entry>Tessellation</entry><entry>Input: the number of the patch</entry></row>
          <row><entry>Geometry</entry><entry>Output: any number that you want the fragment shader to see. The input is <varname>gl_PrimitiveIDIn</varname></entry></row>
          <row><entry>Mesh</entry><entry>Output: the same, as a member of <varname>gl_MeshPrimitivesEXT</varname></entry></row>
          <row><entry>Fragment</entry><entry>Input: what the geometry or mesh shader wrote or, without one, the primitive's number</entry></row>
          <row><entry>Ray tracing</entry><entry>Input: the triangle or box that the ray met, counted within its geometry</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a geometry shader, the fragment shader's value is undefined unless that shader writes it. Do
          so before every <function>EmitVertex</function>.
        </para>
      </listitem>
      <listitem>
        <para>All the triangles tessellated from one patch share the patch's number.</para>
      </listitem>
      <listitem>
        <para>Primitive restart does not reset the count.</para>
      </listitem>
      <listitem>
        <para>
          WebGL does not have it. For separate triangles drawn without indices, starting at vertex 0, pass
          <code>gl_VertexID / 3</code> through a <code>flat</code> output.
        </para>
      </listitem>
      <listitem>
        <para>
          To read it in a fragment shader, Vulkan needs a feature such as <code>geometryShader</code>, even
          if the pipeline has no such stage.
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
          <row><entry>gl_PrimitiveID (geometry, fragment)</entry>#newin15#</row>
          <row><entry>gl_PrimitiveID (tessellation)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PrimitiveID</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PrimitiveIDIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_VertexID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
