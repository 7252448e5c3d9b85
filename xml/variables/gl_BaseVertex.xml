<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_BaseVertex">
  <info>
    <keywordset>
      <keyword>vertex offset</keyword>
      <keyword>basevertex</keyword>
      <keyword>SV_StartVertexLocation</keyword>
      <keyword>first vertex</keyword>
      <keyword>shared vertex buffer</keyword>
      <keyword>shader draw parameters</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_BaseVertex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_BaseVertex</refname>
    <refname>gl_BaseVertexARB</refname>
    <refpurpose>the base vertex that the draw command added to every index</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_BaseVertex</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_BaseVertexARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_BaseVertex</varname> holds the base vertex of the draw command: the number that is added
      to every index, <code>basevertex</code> in OpenGL and <code>vertexOffset</code> in Vulkan. When
      several meshes share a vertex buffer, it is where this mesh begins. <varname>gl_VertexID</varname>
      already includes it, so subtract it to get the index within the mesh, which is what per-mesh data such
      as morph targets need.
    </para>
    <para>
      Before GLSL 4.60, its name is <varname>gl_BaseVertexARB</varname>, with
      <constant>GL_ARB_shader_draw_parameters</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The APIs disagree about draws without indices. OpenGL reports zero, whatever <code>first</code>
          is; Vulkan reports <code>firstVertex</code>.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan needs the <code>shaderDrawParameters</code> feature.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BaseVertex</entry>#newin46#</row>
          <row><entry>gl_BaseVertexARB</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BaseVertex</entry>#neveres#</row>
          <row><entry>gl_BaseVertexARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_VertexID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_VertexIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseInstance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DrawID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
