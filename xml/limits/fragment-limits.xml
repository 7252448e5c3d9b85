<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fragment-limits">
  <info>
    <keywordset>
      <keyword>max draw buffers</keyword>
      <keyword>MRT count</keyword>
      <keyword>max MSAA samples</keyword>
      <keyword>too many uniforms</keyword>
      <keyword>pixel shader limits</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fragment shader limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxFragmentInputComponents</refname>
    <refname>gl_MaxFragmentInputVectors</refname>
    <refname>gl_MaxFragmentUniformComponents</refname>
    <refname>gl_MaxFragmentUniformVectors</refname>
    <refname>gl_MaxDrawBuffers</refname>
    <refname>gl_MaxSamples</refname>
    <refname>gl_MaxInputAttachments</refname>
    <refpurpose>
      the maximum numbers of inputs, uniforms, render targets and samples of a fragment shader
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentInputComponents</varname> <initializer>128</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentInputVectors</varname> <initializer>15</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentUniformComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentUniformVectors</varname> <initializer>256</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxDrawBuffers</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxSamples</varname> <initializer>4</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxInputAttachments</varname> <initializer>1</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of inputs, uniforms, draw buffers and samples that a fragment
      shader can use. Each has the value of the device in use, which is no lower than the figure shown for
      GLSL 4.60 or ESSL 3.20.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxFragmentInputComponents</varname></entry><entry>Scalars received from the stage before</entry></row>
          <row><entry><varname>gl_MaxFragmentInputVectors</varname></entry><entry>Inputs, counted in <code>vec4</code> slots</entry></row>
          <row><entry><varname>gl_MaxFragmentUniformComponents</varname></entry><entry>Scalars in uniforms outside any block</entry></row>
          <row><entry><varname>gl_MaxFragmentUniformVectors</varname></entry><entry>The same storage, counted in <code>vec4</code> slots</entry></row>
          <row><entry><varname>gl_MaxDrawBuffers</varname></entry><entry>Color outputs written at once, and the size of <varname>gl_FragData</varname></entry></row>
          <row><entry><varname>gl_MaxSamples</varname></entry><entry>Samples in a multisampled pixel</entry></row>
          <row><entry><varname>gl_MaxInputAttachments</varname></entry><entry>Attachments that <function>subpassLoad</function> can read, in Vulkan only</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>A G-buffer of four color targets fits everywhere from OpenGL ES 3.0 and WebGL 2 onward.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          WebGL 1 has a single draw buffer unless <code>WEBGL_draw_buffers</code> is enabled, and guarantees
          only 16 fragment uniform vectors. WebGL 2 guarantees 224.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_MaxSamples</varname> is a ceiling. The count for the framebuffer being drawn is
          <varname>gl_NumSamples</varname>.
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
          <row><entry>gl_MaxFragmentInputComponents</entry>#newin15#</row>
          <row><entry>gl_MaxFragmentInputVectors</entry>#never#</row>
          <row><entry>gl_MaxFragmentUniformComponents</entry>#newin11#</row>
          <row><entry>gl_MaxFragmentUniformVectors</entry>#newin41#</row>
          <row><entry>gl_MaxDrawBuffers</entry>#newin11#</row>
          <row><entry>gl_MaxSamples</entry>#newin45#</row>
          <row><entry>gl_MaxInputAttachments</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxFragmentInputComponents</entry>#neveres#</row>
          <row><entry>gl_MaxFragmentInputVectors</entry>#newines30#</row>
          <row><entry>gl_MaxFragmentUniformComponents</entry>#neveres#</row>
          <row><entry>gl_MaxFragmentUniformVectors</entry>#newines10#</row>
          <row><entry>gl_MaxDrawBuffers</entry>#newines10#</row>
          <row><entry>gl_MaxSamples</entry>#extines30newines32#</row>
          <row><entry>gl_MaxInputAttachments</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>vertex-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>varying-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragData</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subpassLoad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
