<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_HitMicroTriangleVertexPositionsNV">
  <info>
    <keywordset>
      <keyword>displacement micromap</keyword>
      <keyword>DMM</keyword>
      <keyword>micro-mesh</keyword>
      <keyword>displaced geometry</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_HitMicroTriangleVertexPositionsNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_HitMicroTriangleVertexPositionsNV</refname>
    <refname>gl_HitMicroTriangleVertexBarycentricsNV</refname>
    <refname>gl_HitKindFrontFacingMicroTriangleNV</refname>
    <refname>gl_HitKindBackFacingMicroTriangleNV</refname>
    <refname>fetchMicroTriangleVertexPositionNV</refname>
    <refname>fetchMicroTriangleVertexBarycentricNV</refname>
    <refpurpose>the corners of the displaced micro-triangle that a ray hit, or of any other</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3[3]</type> <varname>gl_HitMicroTriangleVertexPositionsNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2[3]</type> <varname>gl_HitMicroTriangleVertexBarycentricsNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_HitKindFrontFacingMicroTriangleNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_HitKindBackFacingMicroTriangleNV</varname>
    </fieldsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>fetchMicroTriangleVertexPositionNV</function></funcdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>int <parameter>instanceId</parameter></paramdef>
        <paramdef>int <parameter>geometryIndex</parameter></paramdef>
        <paramdef>int <parameter>primitiveIndex</parameter></paramdef>
        <paramdef>ivec2 <parameter>barycentrics</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>fetchMicroTriangleVertexBarycentricNV</function></funcdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>int <parameter>instanceId</parameter></paramdef>
        <paramdef>int <parameter>geometryIndex</parameter></paramdef>
        <paramdef>int <parameter>primitiveIndex</parameter></paramdef>
        <paramdef>ivec2 <parameter>barycentrics</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>topLevel</parameter></term>
        <listitem>
          <para>The scene.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>instanceId</parameter></term>
        <term><parameter>geometryIndex</parameter></term>
        <term><parameter>primitiveIndex</parameter></term>
        <listitem>
          <para>The indices of the instance, the geometry and the base triangle.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>barycentrics</parameter></term>
        <listitem>
          <para>
            Which micro-vertex: its whole-number coordinates on the grid that divides the base triangle.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A displacement micromap divides a base triangle into a grid of micro-triangles, and moves their corners.
      A ray has hit one if <varname>gl_HitKindEXT</varname> equals
      <varname>gl_HitKindFrontFacingMicroTriangleNV</varname> or
      <varname>gl_HitKindBackFacingMicroTriangleNV</varname>. Then
      <varname>gl_HitMicroTriangleVertexPositionsNV</varname> holds its three corners in object space, and
      <varname>gl_HitMicroTriangleVertexBarycentricsNV</varname> says where each lies within the base
      triangle.
    </para>
    <para>
      The two functions give the same for any micro-vertex, with no ray, so the displaced surface can be
      rasterized too.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The barycentrics in the hit attribute are those of the base triangle, not of the micro-triangle.
        </para>
      </listitem>
      <listitem>
        <para>
          The two kinds of hit are inputs, whose values the driver chooses. They cannot be the labels of a
          <code>switch</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          The Vulkan extension was provisional, and is deprecated in favour of clusters: see
          <varname>gl_ClusterIDNV</varname>.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HitMicroTriangleVertexPositionsNV</entry>#extin46#</row>
          <row><entry>gl_HitMicroTriangleVertexBarycentricsNV</entry>#extin46#</row>
          <row><entry>gl_HitKindFrontFacingMicroTriangleNV</entry>#extin46#</row>
          <row><entry>gl_HitKindBackFacingMicroTriangleNV</entry>#extin46#</row>
          <row><entry>fetchMicroTriangleVertexPositionNV</entry>#extin46#</row>
          <row><entry>fetchMicroTriangleVertexBarycentricNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HitMicroTriangleVertexPositionsNV</entry>#neveres#</row>
          <row><entry>gl_HitMicroTriangleVertexBarycentricsNV</entry>#neveres#</row>
          <row><entry>gl_HitKindFrontFacingMicroTriangleNV</entry>#neveres#</row>
          <row><entry>gl_HitKindBackFacingMicroTriangleNV</entry>#neveres#</row>
          <row><entry>fetchMicroTriangleVertexPositionNV</entry>#neveres#</row>
          <row><entry>fetchMicroTriangleVertexBarycentricNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_HitKindEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitTriangleVertexPositionsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ClusterIDNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
