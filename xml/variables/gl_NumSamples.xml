<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_NumSamples">
  <info>
    <keywordset>
      <keyword>MSAA</keyword>
      <keyword>sample count</keyword>
      <keyword>multisampling</keyword>
      <keyword>antialiasing</keyword>
      <keyword>samples per pixel</keyword>
      <keyword>GetRenderTargetSampleCount</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_NumSamples</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_NumSamples</refname>
    <refpurpose>the number of MSAA samples in each pixel of the framebuffer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>int</type> <varname>gl_NumSamples</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_NumSamples</varname> is a built-in uniform that holds the sample count of the framebuffer
      being drawn to, or 1 without multisampling. Use it to build a <varname>gl_SampleMask</varname>, or to
      turn a count of covered samples into a fraction. Reading it does not switch on per-sample shading.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          For a multisample texture that you are reading, ask <function>textureSamples</function> instead.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan leaves it out. Pass the count as a specialization constant or a push constant.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_NumSamples</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_NumSamples</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SampleID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMaskIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSamples</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
