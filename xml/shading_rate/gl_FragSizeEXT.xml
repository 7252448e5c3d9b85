<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragSizeEXT">
  <info>
    <keywordset>
      <keyword>fragment density map</keyword>
      <keyword>foveated rendering</keyword>
      <keyword>shading rate image</keyword>
      <keyword>coarse shading</keyword>
      <keyword>fragment area</keyword>
      <keyword>VRS</keyword>
      <keyword>invocations per pixel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragSizeEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragSizeEXT</refname>
    <refname>gl_FragInvocationCountEXT</refname>
    <refname>gl_FragmentSizeNV</refname>
    <refname>gl_InvocationsPerPixelNV</refname>
    <refpurpose>the fragment's size in pixels, and the most invocations that shade it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>ivec2</type> <varname>gl_FragSizeEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_FragInvocationCountEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>ivec2</type> <varname>gl_FragmentSizeNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InvocationsPerPixelNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FragSizeEXT</varname> holds the width and height, in pixels, of the rectangle that this
      fragment stands for. It is (1, 1) unless a fragment density map or a shading rate image makes
      fragments larger, as foveated rendering does toward the rim of the view.
    </para>
    <para>
      <varname>gl_FragInvocationCountEXT</varname> holds the greatest number of invocations that shade one
      fragment. It is 1 without multisampling, and sample shading can raise it.
    </para>
    <para>
      <varname>gl_FragmentSizeNV</varname> and <varname>gl_InvocationsPerPixelNV</varname> give the same two
      facts where NVIDIA's shading rate image sets the rate, in place of a density map. The second is the
      number for a pixel that is fully covered, and is 1 if a fragment spans several pixels.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The extension recommends that <function>dFdx</function> and <function>dFdy</function> give the
          change per fragment, not per pixel. That suits the choice of a mip level. For a slope per pixel,
          divide by the size.
        </para>
      </listitem>
      <listitem>
        <para>
          The count is an upper bound. A fragment that its primitive only partly covers may get fewer
          invocations.
        </para>
      </listitem>
      <listitem>
        <para>
          <constant>GL_EXT_fragment_shading_rate</constant> is a different extension. It reports the size in
          <varname>gl_ShadingRateEXT</varname>, as bit flags.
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
          <row><entry>gl_FragSizeEXT</entry>#extin45#</row>
          <row><entry>gl_FragInvocationCountEXT</entry>#extin45#</row>
          <row><entry>gl_FragmentSizeNV</entry>#extin45#</row>
          <row><entry>gl_InvocationsPerPixelNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragSizeEXT</entry>#extines31#</row>
          <row><entry>gl_FragInvocationCountEXT</entry>#extines31#</row>
          <row><entry>gl_FragmentSizeNV</entry>#extines32#</row>
          <row><entry>gl_InvocationsPerPixelNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ShadingRateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
