<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SecondaryFragColorEXT">
  <info>
    <keywordset>
      <keyword>dual-source blending</keyword>
      <keyword>second color output</keyword>
      <keyword>SRC1_COLOR</keyword>
      <keyword>subpixel text</keyword>
      <keyword>colored transparency</keyword>
      <keyword>blend_src</keyword>
      <keyword>WEBGL_blend_func_extended</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SecondaryFragColorEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SecondaryFragColorEXT</refname>
    <refname>gl_SecondaryFragDataEXT</refname>
    <refpurpose>the second source color for dual-source blending in ESSL 1.00</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_SecondaryFragColorEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type>
      <varname>gl_SecondaryFragDataEXT[gl_MaxDualSourceDrawBuffersEXT]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SecondaryFragColorEXT</varname> is a fragment shader's second color output. It is not
      stored: the blend factors such as <constant>GL_SRC1_COLOR_EXT</constant> read it. That gives each
      channel an opacity of its own, as tinted glass and subpixel text need. It goes with
      <varname>gl_FragColor</varname>, and the array <varname>gl_SecondaryFragDataEXT</varname> goes with
      <varname>gl_FragData</varname> in the same way. Both are <code>mediump</code>.
    </para>
    <para>
      Enable <constant>GL_EXT_blend_func_extended</constant> in the shader. In WebGL, first ask for
      <code>WEBGL_blend_func_extended</code> from JavaScript.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A shader writes either the two <code>Color</code> variables or the two <code>Data</code> arrays.
          It may not mix them.
        </para>
      </listitem>
      <listitem>
        <para>
          If the blend factors use the second color and the shader did not write it, the blend is undefined.
          In WebGL a draw fails if the shader has no write to it at all.
        </para>
      </listitem>
      <listitem>
        <para>
          The array has <varname>gl_MaxDualSourceDrawBuffersEXT</varname> elements, which may be just one.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL 3.00 has neither variable. Declare a second output with
          <code>layout(location = 0, index = 1)</code> instead.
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
          <row><entry>gl_SecondaryFragColorEXT</entry>#never#</row>
          <row><entry>gl_SecondaryFragDataEXT</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SecondaryFragColorEXT</entry>#extines10removedines30#</row>
          <row><entry>gl_SecondaryFragDataEXT</entry>#extines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_MaxDualSourceDrawBuffersEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragColor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragData</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
