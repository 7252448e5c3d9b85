<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-limits">
  <info>
    <keywordset>
      <keyword>max lights</keyword>
      <keyword>max clip planes</keyword>
      <keyword>max texture coordinates</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxLights</refname>
    <refname>gl_MaxClipPlanes</refname>
    <refname>gl_MaxTextureCoords</refname>
    <refname>gl_MaxTextureUnits</refname>
    <refpurpose>the sizes of the compatibility profile's arrays of lights, planes and texture state</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxLights</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxClipPlanes</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTextureCoords</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTextureUnits</varname> <initializer>2</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of lights, clip planes, texture coordinate sets and texture
      units in OpenGL's fixed-function pipeline, and size the built-in arrays that mirror it. They exist only
      in early GLSL and in the compatibility profile. The figures are for 4.60: GLSL 1.20 promised only 6
      clip planes and 2 coordinate sets.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxLights</varname></entry><entry>Elements of <varname>gl_LightSource</varname> and of the light products</entry></row>
          <row><entry><varname>gl_MaxClipPlanes</varname></entry><entry>Elements of <varname>gl_ClipPlane</varname></entry></row>
          <row><entry><varname>gl_MaxTextureCoords</varname></entry><entry>Coordinate sets: <varname>gl_TexCoord</varname>, <varname>gl_TextureMatrix</varname> and the generation planes</entry></row>
          <row><entry><varname>gl_MaxTextureUnits</varname></entry><entry>Fixed-function texture stages: <varname>gl_TextureEnvColor</varname></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      When porting, replace the clip plane limit with <varname>gl_MaxClipDistances</varname>, and the count
      of texture stages with <varname>gl_MaxTextureImageUnits</varname>. For lights and coordinate sets,
      pick a size for an array of your own.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <varname>gl_MaxTextureUnits</varname> says nothing about how many textures a shader may sample.
          That is <varname>gl_MaxTextureImageUnits</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_MaxLights</varname> is how many lights exist, not how many are switched on. Pass the
          number in use as a uniform.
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
          <row><entry>gl_MaxLights</entry>#newin11removedin14#</row>
          <row><entry>gl_MaxClipPlanes</entry>#newin11removedin14#</row>
          <row><entry>gl_MaxTextureCoords</entry>#newin11removedin14#</row>
          <row><entry>gl_MaxTextureUnits</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxLights</entry>#neveres#</row>
          <row><entry>gl_MaxClipPlanes</entry>#neveres#</row>
          <row><entry>gl_MaxTextureCoords</entry>#neveres#</row>
          <row><entry>gl_MaxTextureUnits</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fixed-function-lighting</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-texturing</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-clipping</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
