<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageSamples">
  <info>
    <keywordset>
      <keyword>MSAA</keyword>
      <keyword>sample count</keyword>
      <keyword>multisampling</keyword>
      <keyword>image2DMS</keyword>
      <keyword>GetDimensions</keyword>
      <keyword>resolve</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageSamples</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageSamples</refname>
    <refpurpose>return the number of samples per texel of a multisample (MSAA) image</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>imageSamples</function></funcdef>
        <paramdef>readonly writeonly gimage2DMS <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageSamples</function></funcdef>
        <paramdef>readonly writeonly gimage2DMSArray <parameter>image</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>A multisample image or image array, with any memory qualifiers.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageSamples</function> returns the number of samples in each texel of a multisample image.
      That is one more than the highest sample number that <function>imageLoad</function> and
      <function>imageStore</function> accept for this image. Use it to loop over a texel's samples in a
      compute shader that resolves or edits an MSAA target.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Multisample images are optional. OpenGL's <constant>GL_MAX_IMAGE_SAMPLES</constant> may be zero,
          Vulkan needs the <code>shaderStorageImageMultisample</code> feature, and ES has none. For reading
          alone, <function>texelFetch</function> with <function>textureSamples</function> is more portable.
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
          <row><entry>imageSamples</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageSamples</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
