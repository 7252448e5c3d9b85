<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureSamples">
  <info>
    <keywordset>
      <keyword>sample count</keyword>
      <keyword>MSAA resolve</keyword>
      <keyword>custom resolve</keyword>
      <keyword>sampler2DMS</keyword>
      <keyword>multisampling</keyword>
      <keyword>antialiasing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureSamples</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureSamples</refname>
    <refpurpose>get the number of samples in each texel of a multisample (MSAA) texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>textureSamples</function></funcdef>
        <paramdef>gsampler2DMS <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureSamples</function></funcdef>
        <paramdef>gsampler2DMSArray <parameter>sampler</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A multisample texture, or an array of them.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureSamples</function> returns the number of samples in each texel of a multisample
      texture. That is the loop bound for visiting every sample with <function>texelFetch</function>, so one
      custom resolve shader serves any MSAA setting.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          OpenGL may allocate more samples than you asked for. This function reports the real number, which
          a constant in the shader might not match.
        </para>
      </listitem>
      <listitem>
        <para>
          It describes the texture being read. For the framebuffer being drawn to, use
          <varname>gl_NumSamples</varname>.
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
          <row><entry>textureSamples</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureSamples</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
