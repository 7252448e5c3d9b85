<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_DrawID">
  <refmeta><refentrytitle>gl_DrawID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_DrawID</refname>
    <refpurpose>the index of the current draw within a multi-draw command</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_DrawID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      A command such as <code>glMultiDrawElementsIndirect</code> issues many draws with no chance to change
      uniforms between them. <varname>gl_DrawID</varname> numbers those draws from zero, so that each can
      look up its own material or transform. A single draw sees 0.
    </para>
    <para>
      The value is dynamically uniform, which makes it a legal index into an array of samplers in the vertex
      shader.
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
          <constant>GL_ARB_shader_draw_parameters</constant> offers it to older GLSL as
          <code>gl_DrawIDARB</code>. In WebGL it comes with <code>WEBGL_multi_draw</code>, enabled in the
          shader as <constant>GL_ANGLE_multi_draw</constant>.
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
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_DrawID</entry>#neveres#</row>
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
