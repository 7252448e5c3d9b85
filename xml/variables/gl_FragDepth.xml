<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragDepth">
  <info>
    <keywordset>
      <keyword>write depth</keyword>
      <keyword>depth output</keyword>
      <keyword>SV_Depth</keyword>
      <keyword>z-buffer</keyword>
      <keyword>early-Z</keyword>
      <keyword>conservative depth</keyword>
      <keyword>logarithmic depth</keyword>
      <keyword>impostor</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragDepth</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragDepth</refname>
    <refname>gl_FragDepthEXT</refname>
    <refpurpose>the depth that a fragment is tested and stored with, set by the shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_FragDepth</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_FragDepthEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FragDepth</varname> is the fragment shader's depth output. What you write replaces the
      rasterized depth, for the depth test and in the depth buffer. It lets ray-marched surfaces and sphere
      impostors intersect ordinary geometry correctly. The value is a window depth like
      <code>gl_FragCoord.z</code>, normally from 0 to 1, and not a distance or a clip-space coordinate. A
      shader that never writes it gets the rasterized depth.
    </para>
    <para>
      ESSL 1.00 has it as <varname>gl_FragDepthEXT</varname>, with <constant>GL_EXT_frag_depth</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          If any path writes it, every path must. Assign <code>gl_FragCoord.z</code> first as a default.
        </para>
      </listitem>
      <listitem>
        <para>
          The depth test must now wait for the shader, so hidden fragments are no longer skipped. From GLSL
          4.20, a promise such as <code>layout(depth_greater) out float gl_FragDepth;</code> can win some of
          that back. Break the promise and the depth test may go either way.
        </para>
      </listitem>
      <listitem>
        <para>
          Under <code>layout(early_fragment_tests) in;</code> the test has already happened, and what you
          write is ignored.
        </para>
      </listitem>
      <listitem>
        <para>
          In WebGL 1, call <code>getExtension("EXT_frag_depth")</code> before you compile. WebGL 2 does not
          offer it: move to ESSL 3.00 and drop the suffix.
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
          <row><entry>gl_FragDepth</entry>#newin11#</row>
          <row><entry>gl_FragDepthEXT</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragDepth</entry>#newines30#</row>
          <row><entry>gl_FragDepthEXT</entry>#extines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DepthRange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
