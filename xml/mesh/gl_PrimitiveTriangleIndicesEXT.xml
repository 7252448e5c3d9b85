<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PrimitiveTriangleIndicesEXT">
  <info>
    <keywordset>
      <keyword>index buffer</keyword> <keyword>out indices</keyword> <keyword>meshlet</keyword>
      <keyword>topology</keyword> <keyword>connectivity</keyword> <keyword>set_index</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PrimitiveTriangleIndicesEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PrimitiveTriangleIndicesEXT</refname>
    <refname>gl_PrimitiveLineIndicesEXT</refname>
    <refname>gl_PrimitivePointIndicesEXT</refname>
    <refname>gl_PrimitiveIndicesNV</refname>
    <refname>writePackedPrimitiveIndices4x8NV</refname>
    <refpurpose>the vertex indices of each triangle, line or point that a mesh shader outputs</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>uvec3[]</type> <varname>gl_PrimitiveTriangleIndicesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>uvec2[]</type> <varname>gl_PrimitiveLineIndicesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>uint[]</type> <varname>gl_PrimitivePointIndicesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>uint[]</type> <varname>gl_PrimitiveIndicesNV</varname>
    </fieldsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>writePackedPrimitiveIndices4x8NV</function></funcdef>
        <paramdef>uint <parameter>indexOffset</parameter></paramdef>
        <paramdef>uint <parameter>packedIndices</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>indexOffset</parameter></term>
        <listitem>
          <para>
            The first element of <varname>gl_PrimitiveIndicesNV</varname> to write: a multiple of four.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>packedIndices</parameter></term>
        <listitem>
          <para>Four indices of a byte each, the first in the lowest bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These arrays are a mesh shader's index buffer. Element i lists the vertices of primitive i, as indices
      into this workgroup's <varname>gl_MeshVerticesEXT</varname>. Each has <code>max_primitives</code>
      elements, and the output layout decides which one the shader may write:
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Layout</entry><entry>Array</entry><entry>Indices in an element</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>triangles</code></entry>
            <entry><varname>gl_PrimitiveTriangleIndicesEXT</varname></entry>
            <entry>3</entry>
          </row>
          <row>
            <entry><code>lines</code></entry>
            <entry><varname>gl_PrimitiveLineIndicesEXT</varname></entry>
            <entry>2</entry>
          </row>
          <row>
            <entry><code>points</code></entry>
            <entry><varname>gl_PrimitivePointIndicesEXT</varname></entry>
            <entry>1</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      NVIDIA's earlier mesh shaders have one flat array of <code>uint</code>,
      <varname>gl_PrimitiveIndicesNV</varname>, with one, two or three elements for each primitive.
      <function>writePackedPrimitiveIndices4x8NV</function> writes four of its elements from one word, and all
      four must lie within the array.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Indices are local to the workgroup, and must be below the vertex count given to
          <function>SetMeshOutputsEXT</function>. Indices into the whole model will not do.
        </para>
      </listitem>
      <listitem>
        <para>
          Store each element whole. Assigning its <code>x</code> and <code>y</code> one at a time is not
          allowed.
        </para>
      </listitem>
      <listitem>
        <para>
          Write only after <function>SetMeshOutputsEXT</function>, and only below the primitive count.
          Reading is undefined.
        </para>
      </listitem>
      <listitem>
        <para>There are no strips or fans. Primitives share a vertex by repeating its index.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PrimitiveTriangleIndicesEXT</entry>#extin45#</row>
          <row><entry>gl_PrimitiveLineIndicesEXT</entry>#extin45#</row>
          <row><entry>gl_PrimitivePointIndicesEXT</entry>#extin45#</row>
          <row><entry>gl_PrimitiveIndicesNV</entry>#extin45#</row>
          <row><entry>writePackedPrimitiveIndices4x8NV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PrimitiveTriangleIndicesEXT</entry>#extines32#</row>
          <row><entry>gl_PrimitiveLineIndicesEXT</entry>#extines32#</row>
          <row><entry>gl_PrimitivePointIndicesEXT</entry>#extines32#</row>
          <row><entry>gl_PrimitiveIndicesNV</entry>#extines32#</row>
          <row><entry>writePackedPrimitiveIndices4x8NV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>SetMeshOutputsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshVerticesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshPrimitivesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
