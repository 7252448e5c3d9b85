<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_VertexID">
  <info>
    <keywordset>
      <keyword>vertex number</keyword>
      <keyword>vertex pulling</keyword>
      <keyword>full-screen triangle</keyword>
      <keyword>attributeless rendering</keyword>
      <keyword>index buffer value</keyword>
      <keyword>procedural geometry</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_VertexID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_VertexID</refname>
    <refpurpose>the index of the current vertex, in OpenGL and WebGL 2</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_VertexID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_VertexID</varname> holds the index of the vertex being shaded. With it a shader can make
      geometry from nothing, or fetch its own vertex data from a buffer or texture.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Draw call</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>glDrawArrays</code></entry><entry>Counts up from the <code>first</code> argument</entry></row>
          <row><entry><code>glDrawElements</code></entry><entry>The entry read from the index buffer</entry></row>
          <row><entry><code>glDrawElementsBaseVertex</code></entry><entry>That entry plus the base vertex</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In an indexed draw it is not a running count, so it cannot tell you which triangle or corner you
          are on. Shared vertices have one ID.
        </para>
      </listitem>
      <listitem>
        <para>
          A core OpenGL context needs a vertex array object bound even when the shader has no attributes.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan does not have this name. Use <varname>gl_VertexIndex</varname>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_VertexID</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_VertexID</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_VertexIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PrimitiveID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
