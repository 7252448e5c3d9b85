<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mesh-limits">
  <info>
    <keywordset>
      <keyword>meshlet size</keyword>
      <keyword>max_vertices</keyword>
      <keyword>max_primitives</keyword>
      <keyword>mesh shader limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>mesh-limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxMeshOutputVerticesNV</refname>
    <refname>gl_MaxMeshOutputPrimitivesNV</refname>
    <refname>gl_MaxMeshWorkGroupSizeNV</refname>
    <refname>gl_MaxTaskWorkGroupSizeNV</refname>
    <refname>gl_MaxMeshViewCountNV</refname>
    <refpurpose>the limits of NVIDIA's mesh and task shaders: outputs, workgroup size and views</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxMeshOutputVerticesNV</varname>
      <initializer>256</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxMeshOutputPrimitivesNV</varname>
      <initializer>256</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>ivec3</type> <varname>gl_MaxMeshWorkGroupSizeNV</varname>
      <initializer>ivec3(32, 1, 1)</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>ivec3</type> <varname>gl_MaxTaskWorkGroupSizeNV</varname>
      <initializer>ivec3(32, 1, 1)</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxMeshViewCountNV</varname>
      <initializer>4</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_MaxMeshOutputVerticesNV</varname> and <varname>gl_MaxMeshOutputPrimitivesNV</varname> are
      the largest values that <code>max_vertices</code> and <code>max_primitives</code> may have.
      <varname>gl_MaxMeshWorkGroupSizeNV</varname> and <varname>gl_MaxTaskWorkGroupSizeNV</varname> bound the
      local size of the two stages. <varname>gl_MaxMeshViewCountNV</varname> is the length of an output that
      is <code>perviewNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only <varname>gl_MaxMeshViewCountNV</varname> is in the extension's text. The other four are
          glslang's.
        </para>
      </listitem>
      <listitem>
        <para>
          In SPIR-V they hold what the compiler was told, and not what the device allows. Ask the API for
          that.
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
          <row><entry>gl_MaxMeshOutputVerticesNV</entry>#extin45#</row>
          <row><entry>gl_MaxMeshOutputPrimitivesNV</entry>#extin45#</row>
          <row><entry>gl_MaxMeshWorkGroupSizeNV</entry>#extin45#</row>
          <row><entry>gl_MaxTaskWorkGroupSizeNV</entry>#extin45#</row>
          <row><entry>gl_MaxMeshViewCountNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxMeshOutputVerticesNV</entry>#extines32#</row>
          <row><entry>gl_MaxMeshOutputPrimitivesNV</entry>#extines32#</row>
          <row><entry>gl_MaxMeshWorkGroupSizeNV</entry>#extines32#</row>
          <row><entry>gl_MaxTaskWorkGroupSizeNV</entry>#extines32#</row>
          <row><entry>gl_MaxMeshViewCountNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_MeshViewCountNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshVerticesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
