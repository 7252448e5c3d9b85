<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_MeshVerticesEXT">
  <info>
    <keywordset>
      <keyword>gl_MeshPerVertexEXT</keyword> <keyword>out vertices</keyword> <keyword>SV_Position</keyword>
      <keyword>meshlet</keyword> <keyword>vertex output</keyword> <keyword>set_vertex</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_MeshVerticesEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MeshVerticesEXT</refname>
    <refname>gl_MeshVerticesNV</refname>
    <refpurpose>the built-in per-vertex outputs of a mesh shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>gl_MeshPerVertexEXT[]</type> <varname>gl_MeshVerticesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>gl_MeshPerVertexNV[]</type> <varname>gl_MeshVerticesNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_MeshVerticesEXT</varname> is the array in which a mesh shader writes its vertices'
      <varname>gl_Position</varname>, <varname>gl_PointSize</varname>, <varname>gl_ClipDistance</varname> and
      <varname>gl_CullDistance</varname>. It has <code>max_vertices</code> elements, and any invocation of
      the workgroup may write any of them.
    </para>
    <para>
      Outputs of your own are arrays with the same indices. To say which members you use, redeclare the block
      <varname>gl_MeshPerVertexEXT</varname> with only those.
    </para>
    <para>
      <varname>gl_MeshVerticesNV</varname> is the array of NVIDIA's earlier mesh shaders, which may read it
      back. It also has members for each view: see <varname>gl_MeshViewCountNV</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Reading an output is undefined, and <code>*=</code> or <code>+=</code> reads. Work in a local or
          <code>shared</code> variable, and store the result.
        </para>
      </listitem>
      <listitem>
        <para>
          Write only after <function>SetMeshOutputsEXT</function>, and only below the vertex count that you
          gave it.
        </para>
      </listitem>
      <listitem>
        <para>There may be more vertices than invocations. Loop, in steps of the workgroup's size.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MeshVerticesEXT</entry>#extin45#</row>
          <row><entry>gl_MeshVerticesNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MeshVerticesEXT</entry>#extines32#</row>
          <row><entry>gl_MeshVerticesNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>SetMeshOutputsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PrimitiveTriangleIndicesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshPrimitivesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
