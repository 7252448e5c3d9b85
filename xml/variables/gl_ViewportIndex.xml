<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ViewportIndex">
  <info>
    <keywordset>
      <keyword>viewport array</keyword>
      <keyword>multiple viewports</keyword>
      <keyword>split screen</keyword>
      <keyword>scissor</keyword>
      <keyword>shadow atlas</keyword>
      <keyword>multi-viewport</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ViewportIndex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ViewportIndex</refname>
    <refpurpose>the index of the viewport and scissor rectangle that a primitive is drawn to</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int</type> <varname>gl_ViewportIndex</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_ViewportIndex</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ViewportIndex</varname> holds the index of the viewport that a primitive is drawn to. The
      application sets up an array of viewports, each with its own scissor rectangle and depth range, and a
      shader picks one for each primitive. That draws a split screen or fills a shadow atlas in a
      single pass. A shader that never writes it uses viewport 0.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Give every vertex of a primitive the same index, and set it anew after each
          <function>EmitVertex</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          Keep it below <varname>gl_MaxViewports</varname>. An index out of range is not clamped, and the
          result is undefined.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>glViewport</code> overwrites all the viewports. Set one at a time with
          <code>glViewportIndexedf</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          A geometry shader that only picks the viewport is slow on many GPUs.
          <constant>GL_ARB_shader_viewport_layer_array</constant> lets you do without it.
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
          <row><entry>gl_ViewportIndex (geometry)</entry>#newin41#</row>
          <row><entry>gl_ViewportIndex (fragment)</entry>#newin43#</row>
          <row><entry>gl_ViewportIndex (vertex, tessellation evaluation)</entry>#extin41#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ViewportIndex (geometry, fragment)</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxViewports</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DepthRange</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
