<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_DrawID">
  <info>
    <keywordset>
      <keyword>multi-draw</keyword>
      <keyword>draw index</keyword>
      <keyword>MDI</keyword>
      <keyword>indirect draw</keyword>
      <keyword>DrawIndex</keyword>
      <keyword>GPU-driven rendering</keyword>
      <keyword>shader draw parameters</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_DrawID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_DrawID</refname>
    <refname>gl_DrawIDARB</refname>
    <refpurpose>the index of the current draw within a multi-draw command</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_DrawID</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_DrawIDARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_DrawID</varname> holds the index of the current draw within a multi-draw command, from
      zero. A command such as <code>glMultiDrawElementsIndirect</code> issues many draws with no chance to
      change uniforms between them, and this lets each look up its own material or transform. A single draw
      sees 0.
    </para>
    <para>
      The value is dynamically uniform, which makes it a legal index into an array of samplers in the vertex
      shader.
    </para>
    <para>
      Before GLSL 4.60, its name is <varname>gl_DrawIDARB</varname>, with
      <constant>GL_ARB_shader_draw_parameters</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It restarts with every command. It does not count the draws of a frame.</para>
      </listitem>
      <listitem>
        <para>
          If a culling pass compacts the list of commands, the numbers shift. Compact the per-draw data too,
          or carry the object's number in <varname>gl_BaseInstance</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          In WebGL it comes with <code>WEBGL_multi_draw</code>, enabled in the shader as
          <constant>GL_ANGLE_multi_draw</constant>.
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
          <row><entry>gl_DrawID</entry>#newin46#</row>
          <row><entry>gl_DrawIDARB</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_DrawID</entry>#extines10#</row>
          <row><entry>gl_DrawIDARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_BaseInstance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
