<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_Layer">
  <info>
    <keywordset>
      <keyword>layered rendering</keyword>
      <keyword>render target array index</keyword>
      <keyword>render to cube map</keyword>
      <keyword>array slice</keyword>
      <keyword>single-pass cubemap</keyword>
      <keyword>cascaded shadow maps</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_Layer</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_Layer</refname>
    <refpurpose>the framebuffer layer or cube map face that a primitive is rendered to</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int</type> <varname>gl_Layer</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_Layer</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_Layer</varname> holds the index of the layer of a layered framebuffer that a primitive is
      drawn into. By writing it, one pass can fill all six faces of a cube map, or every cascade of a shadow
      map. Read back as an input, it is zero if the stage before has no assignment to it.
    </para>
    <para>
      Cube faces are numbered from 0 to 5 in the order +X, −X, +Y, −Y, +Z, −Z. In a cube map array each cube
      takes six consecutive layers, so the +Y face of cube 2 is layer 14.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The whole texture must be attached, with <code>glFramebufferTexture</code>. If any attachment is
          layered, all must be, the depth buffer included.
        </para>
      </listitem>
      <listitem>
        <para>
          Which vertex supplies the value varies between GPUs. Write the same layer before each
          <function>EmitVertex</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          A geometry shader that only picks the layer is slow on many GPUs.
          <constant>GL_ARB_shader_viewport_layer_array</constant> lets you do without it.
        </para>
      </listitem>
      <listitem>
        <para>
          A layer that the attachments do not have is not clamped or skipped for you. The result is
          undefined.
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
          <row><entry>gl_Layer (geometry)</entry>#newin15#</row>
          <row><entry>gl_Layer (fragment)</entry>#newin43#</row>
          <row><entry>gl_Layer (vertex, tessellation evaluation)</entry>#extin41#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Layer (geometry, fragment)</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewportIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EmitVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EndPrimitive</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
