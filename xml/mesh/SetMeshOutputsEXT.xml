<?xml version="1.0" encoding="UTF-8"?>
<refentry id="SetMeshOutputsEXT">
  <info>
    <keywordset>
      <keyword>SetMeshOutputCounts</keyword> <keyword>meshlet</keyword> <keyword>vertex count</keyword>
      <keyword>triangle count</keyword> <keyword>set_primitive_count</keyword> <keyword>mesh shader</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>SetMeshOutputsEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>SetMeshOutputsEXT</refname>
    <refname>gl_PrimitiveCountNV</refname>
    <refpurpose>set how many vertices and primitives a mesh shader workgroup outputs</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>SetMeshOutputsEXT</function></funcdef>
        <paramdef>uint <parameter>vertexCount</parameter></paramdef>
        <paramdef>uint <parameter>primitiveCount</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>uint</type> <varname>gl_PrimitiveCountNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>vertexCount</parameter></term>
        <listitem>
          <para>The number of vertices, up to the shader's <code>max_vertices</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>primitiveCount</parameter></term>
        <listitem>
          <para>The number of points, lines or triangles, up to its <code>max_primitives</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>SetMeshOutputsEXT</function> fixes the size of the mesh that this workgroup outputs, and so
      how much of each output array may be written. It returns nothing. The counts are for the whole
      workgroup, and are taken from its first invocation. A workgroup that never calls it draws nothing.
    </para>
    <para>
      NVIDIA's earlier mesh shaders write <varname>gl_PrimitiveCountNV</varname> instead. It may be set at any
      time, even after the outputs, and there is no count of vertices.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Call it at most once, in uniform control flow: from all invocations, not from invocation 0 alone.
        </para>
      </listitem>
      <listitem>
        <para>It must come before any write to an output, on every path through the shader.</para>
      </listitem>
      <listitem>
        <para>
          A count above the declared maximum is undefined, and so is an index into an output array that is
          not below its count.
        </para>
      </listitem>
      <listitem>
        <para>
          The counts cannot be lowered later. To drop a primitive afterward, set its
          <varname>gl_CullPrimitiveEXT</varname>.
        </para>
      </listitem>
      <listitem>
        <para>With multiview, the counts must not depend on <varname>gl_ViewIndex</varname>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>SetMeshOutputsEXT</entry>#extin45#</row>
          <row><entry>gl_PrimitiveCountNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>SetMeshOutputsEXT</entry>#extines32#</row>
          <row><entry>gl_PrimitiveCountNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_MeshVerticesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PrimitiveTriangleIndicesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshPrimitivesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EmitMeshTasksEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
