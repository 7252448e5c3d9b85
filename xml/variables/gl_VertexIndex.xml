<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_VertexIndex">
  <info>
    <keywordset>
      <keyword>vertex number</keyword>
      <keyword>Vulkan vertex id</keyword>
      <keyword>vertex pulling</keyword>
      <keyword>full-screen triangle</keyword>
      <keyword>firstVertex</keyword>
      <keyword>vertexOffset</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_VertexIndex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_VertexIndex</refname>
    <refpurpose>the index of the current vertex, in Vulkan</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_VertexIndex</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_VertexIndex</varname> holds the index of the vertex being shaded, which Vulkan also uses to
      fetch its per-vertex attributes. For <code>vkCmdDraw</code> it counts up from <code>firstVertex</code>.
      For <code>vkCmdDrawIndexed</code> it is the index buffer's entry plus <code>vertexOffset</code>.
    </para>
    <para>
      It appears whenever GLSL is compiled for Vulkan (<constant>GL_KHR_vulkan_glsl</constant>), with no
      <code>#extension</code> line, and takes the place of <varname>gl_VertexID</varname>. Both include the
      draw's base, so porting is only a rename.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It starts at zero only if the draw does. When indexing a small constant array, keep
          <code>firstVertex</code> at zero or subtract <varname>gl_BaseVertex</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          An OpenGL compiler does not know the name. Shared source can choose with
          <code>#ifdef VULKAN</code>.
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
          <row><entry>gl_VertexIndex<footnote><para>When compiling for Vulkan.</para></footnote></entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_VertexIndex<footnote><para>When compiling for Vulkan.</para></footnote></entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_VertexID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseVertex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
