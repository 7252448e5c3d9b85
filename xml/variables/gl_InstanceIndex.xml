<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_InstanceIndex">
  <info>
    <keywordset>
      <keyword>instancing</keyword>
      <keyword>instance number</keyword>
      <keyword>firstInstance</keyword>
      <keyword>base instance</keyword>
      <keyword>per-object data</keyword>
      <keyword>Vulkan instance id</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_InstanceIndex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_InstanceIndex</refname>
    <refpurpose>the index of the current instance, base included, in Vulkan</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InstanceIndex</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_InstanceIndex</varname> holds the index of the current instance in a Vulkan draw, counted
      from the command's <code>firstInstance</code>. Many draws can therefore share one buffer of per-object
      data, each pointing at its own stretch. Even a draw of a single instance can use
      <code>firstInstance</code> to pass an object number.
    </para>
    <para>
      Compiling for Vulkan (<constant>GL_KHR_vulkan_glsl</constant>) provides it without an
      <code>#extension</code> line, and a draw then has no <varname>gl_InstanceID</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <varname>gl_InstanceID</varname> always starts at zero. For the same behavior here, subtract
          <varname>gl_BaseInstance</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          An indirect draw may have a nonzero <code>firstInstance</code> only if the
          <code>drawIndirectFirstInstance</code> feature is on.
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
          <row><entry>gl_InstanceIndex<footnote><para>When compiling for Vulkan.</para></footnote></entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_InstanceIndex<footnote><para>When compiling for Vulkan.</para></footnote></entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseInstance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_VertexIndex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
