<?xml version="1.0" encoding="UTF-8"?>
<refentry id="vertex-limits">
  <info>
    <keywordset>
      <keyword>max vertex attributes</keyword>
      <keyword>too many uniforms</keyword>
      <keyword>max bones</keyword>
      <keyword>skinning</keyword>
      <keyword>uniform vectors</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Vertex shader limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxVertexAttribs</refname>
    <refname>gl_MaxVertexUniformComponents</refname>
    <refname>gl_MaxVertexUniformVectors</refname>
    <refname>gl_MaxVertexOutputComponents</refname>
    <refname>gl_MaxVertexOutputVectors</refname>
    <refpurpose>the maximum numbers of attributes, uniforms and outputs of a vertex shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexAttribs</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexUniformComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexUniformVectors</varname> <initializer>256</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexOutputComponents</varname> <initializer>64</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexOutputVectors</varname> <initializer>16</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of attributes, uniforms and outputs that a vertex shader can
      have on the device that compiles it. They can size an array. The declarations and the table show the
      least that GLSL 4.60 and ESSL 3.20 allow; a real GPU often has more.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxVertexAttribs</varname></entry><entry>Input locations, each holding up to a <code>vec4</code></entry></row>
          <row><entry><varname>gl_MaxVertexUniformComponents</varname></entry><entry>Scalars in uniforms outside any block</entry></row>
          <row><entry><varname>gl_MaxVertexUniformVectors</varname></entry><entry>The same storage, counted in <code>vec4</code> slots</entry></row>
          <row><entry><varname>gl_MaxVertexOutputComponents</varname></entry><entry>Scalars passed on to the next stage</entry></row>
          <row><entry><varname>gl_MaxVertexOutputVectors</varname></entry><entry>Outputs, counted in <code>vec4</code> slots</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      The limit that most programs meet first is uniform storage for skinning: a <code>mat4</code> takes
      four slots, so 64 bones fill the guaranteed 256. Beyond that, move the bones to a uniform block or a
      texture.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A matrix of floats takes one location for each column. An instance transform uses up a quarter of
          the guaranteed attributes.
        </para>
      </listitem>
      <listitem>
        <para>WebGL 1 guarantees only 8 attributes and 128 uniform vectors.</para>
      </listitem>
      <listitem>
        <para>The preprocessor cannot see these names, so they do not work in <code>#if</code>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxVertexAttribs</entry>#newin11#</row>
          <row><entry>gl_MaxVertexUniformComponents</entry>#newin11#</row>
          <row><entry>gl_MaxVertexUniformVectors</entry>#newin41#</row>
          <row><entry>gl_MaxVertexOutputComponents</entry>#newin15#</row>
          <row><entry>gl_MaxVertexOutputVectors</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxVertexAttribs</entry>#newines10#</row>
          <row><entry>gl_MaxVertexUniformComponents</entry>#neveres#</row>
          <row><entry>gl_MaxVertexUniformVectors</entry>#newines10#</row>
          <row><entry>gl_MaxVertexOutputComponents</entry>#neveres#</row>
          <row><entry>gl_MaxVertexOutputVectors</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fragment-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>varying-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
