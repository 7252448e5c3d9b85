<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subpassLoad">
  <info>
    <keywordset>
      <keyword>input attachment</keyword>
      <keyword>subpassInput</keyword>
      <keyword>G-buffer</keyword>
      <keyword>deferred shading</keyword>
      <keyword>tile memory</keyword>
      <keyword>framebuffer fetch</keyword>
      <keyword>render pass</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subpassLoad</refentrytitle></refmeta>
  <refnamediv>
    <refname>subpassLoad</refname>
    <refpurpose>read the texel of a Vulkan input attachment at the current fragment's position</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>subpassLoad</function></funcdef>
        <paramdef>gsubpassInput <parameter>subpass</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>subpassLoad</function></funcdef>
        <paramdef>gsubpassInputMS <parameter>subpass</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>subpass</parameter></term>
        <listitem>
          <para>
            An input attachment, declared as a uniform with an <code>input_attachment_index</code> layout
            qualifier as well as its set and binding.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample to read from a multisample attachment.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subpassLoad</function> returns the value of an input attachment at the current fragment's
      position and layer, typically what an earlier subpass wrote there. It takes no coordinate, and that
      restriction is the point: a tile-based GPU can keep the attachment on the chip instead of writing it to
      memory. Deferred lighting and tone mapping are typical uses.
    </para>
    <para>
      Compiling for Vulkan (<constant>GL_KHR_vulkan_glsl</constant>) provides it with no
      <code>#extension</code> line.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Neighboring pixels are out of reach. A blur needs a separate render pass and
          <function>texture</function> or <function>texelFetch</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>input_attachment_index</code> is a position in the subpass's list of input attachments, not
          in the framebuffer's list.
        </para>
      </listitem>
      <listitem>
        <para>
          The render pass needs a dependency between the writing subpass and the reading one, or the data
          may not have arrived.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subpassLoad<footnote><para>When compiling for Vulkan.</para></footnote></entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subpassLoad<footnote><para>When compiling for Vulkan.</para></footnote></entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
