<?xml version="1.0" encoding="UTF-8"?>
<refentry id="colorAttachmentReadEXT">
  <info>
    <keywordset>
      <keyword>tile image</keyword>
      <keyword>framebuffer fetch</keyword>
      <keyword>programmable blending</keyword>
      <keyword>tile memory</keyword>
      <keyword>read destination color</keyword>
      <keyword>tileImageEXT</keyword>
      <keyword>attachmentEXT</keyword>
      <keyword>deferred shading</keyword>
      <keyword>soft particles</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>colorAttachmentReadEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>colorAttachmentReadEXT</refname>
    <refname>depthAttachmentReadEXT</refname>
    <refname>stencilAttachmentReadEXT</refname>
    <refpurpose>read the framebuffer's color, depth or stencil at this fragment's pixel</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>colorAttachmentReadEXT</function></funcdef>
        <paramdef>gattachmentEXT <parameter>attachment</parameter></paramdef>
        <paramdef>[int <parameter>sample</parameter>]</paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>depthAttachmentReadEXT</function></funcdef>
        <paramdef>[int <parameter>sample</parameter>]</paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>stencilAttachmentReadEXT</function></funcdef>
        <paramdef>[int <parameter>sample</parameter>]</paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>attachment</parameter></term>
        <listitem>
          <para>
            A variable declared <code>tileImageEXT</code>, whose <code>location</code> is the number of a
            color attachment.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>
            Which sample to read, numbered as <varname>gl_SampleID</varname> is. The default is 0.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>colorAttachmentReadEXT</function> returns the value that a color attachment holds at this
      fragment's pixel. <function>depthAttachmentReadEXT</function> and
      <function>stencilAttachmentReadEXT</function> return the depth and the stencil value, and need no
      variable. A tile-based GPU has these on the chip, which makes programmable blending and deferred
      lighting cheap.
    </para>
    <para>
      Reads follow rasterization order, so they see what earlier primitives wrote.
      <code>layout(non_coherent_color_attachment_readEXT) in;</code> gives that up, and has twins for depth
      and stencil.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>There is no coordinate: a neighboring pixel is out of reach.</para>
      </listitem>
      <listitem>
        <para>
          On a multisampled attachment you get one sample, not the average. Pass
          <varname>gl_SampleID</varname> to work on each.
        </para>
      </listitem>
      <listitem>
        <para>
          The variable must suit the output at the same location: <code>attachmentEXT</code> for floats,
          <code>iattachmentEXT</code> for signed integers and <code>uattachmentEXT</code> for unsigned ones.
        </para>
      </listitem>
      <listitem>
        <para>A shader cannot declare both an attachment variable and a <code>subpassInput</code>.</para>
      </listitem>
      <listitem>
        <para>
          Each function needs its own device feature: <code>shaderTileImageColorReadAccess</code>,
          <code>shaderTileImageDepthReadAccess</code> or <code>shaderTileImageStencilReadAccess</code>.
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
          <row><entry>colorAttachmentReadEXT</entry>#extin46#</row>
          <row><entry>depthAttachmentReadEXT</entry>#extin46#</row>
          <row><entry>stencilAttachmentReadEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>colorAttachmentReadEXT</entry>#neveres#</row>
          <row><entry>depthAttachmentReadEXT</entry>#neveres#</row>
          <row><entry>stencilAttachmentReadEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subpassLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>beginInvocationInterlockARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragStencilRefARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
