<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureWeightedQCOM">
  <info>
    <keywordset>
      <keyword>convolution</keyword>
      <keyword>filter kernel</keyword>
      <keyword>blur</keyword>
      <keyword>downscale</keyword>
      <keyword>thumbnail</keyword>
      <keyword>Adreno</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureWeightedQCOM</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureWeightedQCOM</refname>
    <refname>textureBoxFilterQCOM</refname>
    <refpurpose>filter a large area of a texture in one look-up, with your own weights or a box</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureWeightedQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>tex</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>sampler2DArray <parameter>weight</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureWeightedQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>tex</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>sampler1DArray <parameter>weight</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBoxFilterQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>tex</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>boxSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>tex</parameter></term>
        <listitem>
          <para>The texture to filter.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The place to filter around.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>weight</parameter></term>
        <listitem>
          <para>A texture that holds the kernel.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>boxSize</parameter></term>
        <listitem>
          <para>The width and height of the box, in texels. They need not be whole.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureWeightedQCOM</function> is a convolution: it multiplies a patch of texels by the kernel
      in <parameter>weight</parameter>, and adds the products. The kernel's size and centre are set on the
      host, with the image view. The layers of a <code>sampler2DArray</code> are kernels for different
      positions of <parameter>P</parameter> within its texel. A <code>sampler1DArray</code> holds a separable
      kernel, with the horizontal weights in layer 0 and the vertical ones in layer 1.
    </para>
    <para>
      <function>textureBoxFilterQCOM</function> averages the texels under a box centred on
      <parameter>P</parameter>, each by the area of it that the box covers. That shrinks an image by any ratio
      in one pass.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The shader may use the sampler that it passes as <parameter>weight</parameter> for nothing else.
        </para>
      </listitem>
      <listitem>
        <para>
          The samplers must be created for image processing, and the device limits the size of the kernel and
          the box.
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
          <row><entry>textureWeightedQCOM</entry>#extin14#</row>
          <row><entry>textureBoxFilterQCOM</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureWeightedQCOM</entry>#extines31#</row>
          <row><entry>textureBoxFilterQCOM</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureBlockMatchSADQCOM</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGather</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
