<?xml version="1.0" encoding="UTF-8"?>
<refentry id="interpolateAtVertexAMD">
  <info>
    <keywordset>
      <keyword>__explicitInterpAMD</keyword>
      <keyword>GetAttributeAtVertex</keyword>
      <keyword>manual interpolation</keyword>
      <keyword>barycentrics</keyword>
      <keyword>pull model</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>interpolateAtVertexAMD</refentrytitle></refmeta>
  <refnamediv>
    <refname>interpolateAtVertexAMD</refname>
    <refname>gl_BaryCoordSmoothCentroidAMD</refname>
    <refname>gl_BaryCoordSmoothSampleAMD</refname>
    <refname>gl_BaryCoordNoPerspCentroidAMD</refname>
    <refname>gl_BaryCoordNoPerspSampleAMD</refname>
    <refname>gl_BaryCoordPullModelAMD</refname>
    <refpurpose>an input's value at one vertex of the triangle, and weights to interpolate it yourself</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>interpolateAtVertexAMD</function></funcdef>
        <paramdef>genType <parameter>interpolant</parameter></paramdef>
        <paramdef>const uint <parameter>vertexIdx</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>interpolateAtVertexAMD</function></funcdef>
        <paramdef>genIType <parameter>interpolant</parameter></paramdef>
        <paramdef>const uint <parameter>vertexIdx</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>interpolateAtVertexAMD</function></funcdef>
        <paramdef>genUType <parameter>interpolant</parameter></paramdef>
        <paramdef>const uint <parameter>vertexIdx</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_BaryCoordSmoothCentroidAMD</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_BaryCoordSmoothSampleAMD</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_BaryCoordNoPerspCentroidAMD</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_BaryCoordNoPerspSampleAMD</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_BaryCoordPullModelAMD</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>interpolant</parameter></term>
        <listitem>
          <para>An input that is declared <code>__explicitInterpAMD</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>vertexIdx</parameter></term>
        <listitem>
          <para>The vertex, as a constant from 0 to 2.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>interpolateAtVertexAMD</function> returns an input as the stage before wrote it at one vertex.
      That lets a shader unpack, compare or blend the three values in its own way. Across vendors,
      <code>pervertexEXT</code> does this.
    </para>
    <para>
      The weights are a pair, I and J, for vertices 1 and 2. Vertex 0 has the rest, 1 − I − J.
      <varname>gl_BaryCoordSmoothAMD</varname> and <varname>gl_BaryCoordNoPerspAMD</varname> hold them for the
      pixel's centre, with and without correction for perspective. The names with <code>Centroid</code> hold
      them for the centroid, and those with <code>Sample</code> for each covered sample.
    </para>
    <para>
      <varname>gl_BaryCoordPullModelAMD</varname> has three terms for the pixel's centre, 1/W first, from
      which a shader can work out the weights at any other place in the pixel.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The order of the three vertices need not be that of the draw. It agrees only with the weights.
        </para>
      </listitem>
      <listitem>
        <para>
          An input that is <code>__explicitInterpAMD</code> can be read in no other way, and cannot be
          <code>centroid</code> or <code>sample</code>.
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
          <row><entry>interpolateAtVertexAMD</entry>#extin45#</row>
          <row><entry>gl_BaryCoordSmoothCentroidAMD</entry>#extin45#</row>
          <row><entry>gl_BaryCoordSmoothSampleAMD</entry>#extin45#</row>
          <row><entry>gl_BaryCoordNoPerspCentroidAMD</entry>#extin45#</row>
          <row><entry>gl_BaryCoordNoPerspSampleAMD</entry>#extin45#</row>
          <row><entry>gl_BaryCoordPullModelAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>interpolateAtVertexAMD</entry>#neveres#</row>
          <row><entry>gl_BaryCoordSmoothCentroidAMD</entry>#neveres#</row>
          <row><entry>gl_BaryCoordSmoothSampleAMD</entry>#neveres#</row>
          <row><entry>gl_BaryCoordNoPerspCentroidAMD</entry>#neveres#</row>
          <row><entry>gl_BaryCoordNoPerspSampleAMD</entry>#neveres#</row>
          <row><entry>gl_BaryCoordPullModelAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_BaryCoordEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtCentroid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtOffset</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
