<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fragmentMaskFetchAMD">
  <info>
    <keywordset>
      <keyword>FMASK</keyword>
      <keyword>MSAA compression</keyword>
      <keyword>custom resolve</keyword>
      <keyword>fragment mask</keyword>
      <keyword>edge pixel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>fragmentMaskFetchAMD</refentrytitle></refmeta>
  <refnamediv>
    <refname>fragmentMaskFetchAMD</refname>
    <refname>fragmentFetchAMD</refname>
    <refpurpose>read a compressed multisampled image: which stored colour each sample has, and those colours</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>fragmentMaskFetchAMD</function></funcdef>
        <paramdef>gsampler2DMS <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>fragmentMaskFetchAMD</function></funcdef>
        <paramdef>gsampler2DMSArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>fragmentMaskFetchAMD</function></funcdef>
        <paramdef>gsubpassInputMS <parameter>subpass</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>fragmentFetchAMD</function></funcdef>
        <paramdef>gsampler2DMS <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>fragIndex</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>fragmentFetchAMD</function></funcdef>
        <paramdef>gsampler2DMSArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>fragIndex</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>fragmentFetchAMD</function></funcdef>
        <paramdef>gsubpassInputMS <parameter>subpass</parameter></paramdef>
        <paramdef>uint <parameter>fragIndex</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A multisampled colour texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>subpass</parameter></term>
        <listitem>
          <para>A multisampled input attachment, which is read at this fragment's pixel.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The pixel, with its layer last in an array.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>fragIndex</parameter></term>
        <listitem>
          <para>Which of the pixel's stored colours to read, as the mask gives it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      Most samples of a pixel have the same colour, so AMD's GPUs store each different colour once, as a
      "fragment", with a mask that says which one each sample has. <function>fragmentMaskFetchAMD</function>
      returns the mask: four bits for each sample, with sample 0 lowest. <function>fragmentFetchAMD</function>
      returns a stored colour.
    </para>
    <para>
      Together they do what <function>texelFetch</function> does, but a resolve can read the mask once, and
      skip the colours that it has already.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para><parameter>fragIndex</parameter> is not a sample's number. Take it from the mask.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fragmentMaskFetchAMD</entry>#extin45#</row>
          <row><entry>fragmentFetchAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fragmentMaskFetchAMD</entry>#neveres#</row>
          <row><entry>fragmentFetchAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subpassLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
