<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-attributes">
  <info>
    <keywordset>
      <keyword>built-in attributes</keyword>
      <keyword>vertex attributes</keyword>
      <keyword>immediate mode</keyword>
      <keyword>glVertex</keyword>
      <keyword>object space position</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function vertex attributes</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_Vertex</refname>
    <refname>gl_Normal</refname>
    <refname>gl_MultiTexCoord0</refname>
    <refname>gl_MultiTexCoord1</refname>
    <refname>gl_MultiTexCoord2</refname>
    <refname>gl_MultiTexCoord3</refname>
    <refname>gl_MultiTexCoord4</refname>
    <refname>gl_MultiTexCoord5</refname>
    <refname>gl_MultiTexCoord6</refname>
    <refname>gl_MultiTexCoord7</refname>
    <refpurpose>the built-in position, normal and texture coordinate inputs of legacy vertex shaders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_Vertex</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_Normal</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord0</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord1</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord2</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord3</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord4</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord5</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord6</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_MultiTexCoord7</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These built-in vertex attributes hold a vertex's position, normal and texture coordinates in the
      compatibility profile. Old OpenGL gave each kind of vertex data its own call and its own name in the
      shader. The core profile, OpenGL ES and WebGL have only inputs that you declare and feed with
      <code>glVertexAttribPointer</code>.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Input</entry><entry>Holds</entry><entry>Fed by</entry><entry>Replacement</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_Vertex</varname></entry><entry>The position in object space</entry><entry><code>glVertex</code>, <code>glVertexPointer</code></entry><entry><code>in vec4 position;</code></entry></row>
          <row><entry><varname>gl_Normal</varname></entry><entry>The normal in object space</entry><entry><code>glNormal</code>, <code>glNormalPointer</code></entry><entry><code>in vec3 normal;</code></entry></row>
          <row><entry><varname>gl_MultiTexCoord0</varname></entry><entry>The first texture coordinate</entry><entry><code>glTexCoord</code>, <code>glTexCoordPointer</code></entry><entry><code>in vec2 uv;</code></entry></row>
          <row><entry><varname>gl_MultiTexCoord1</varname> to <varname>gl_MultiTexCoord7</varname></entry><entry>Further coordinates, such as a light map's</entry><entry><code>glMultiTexCoord</code>, or <code>glTexCoordPointer</code> after <code>glClientActiveTexture</code></entry><entry>One more input for each</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      The remaining inputs are <varname>gl_Color</varname>, <varname>gl_SecondaryColor</varname> and
      <varname>gl_FogCoord</varname>. In WebGL 1, write <code>attribute</code> in place of <code>in</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <varname>gl_Vertex</varname> has a w of 1 when the application gives three components. A
          <code>vec4</code> input of your own is filled in the same way, but a <code>vec3</code> must be
          extended by hand.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_Normal</varname> arrives as it was given. Enabling <constant>GL_NORMALIZE</constant>
          has no effect on a shader.
        </para>
      </listitem>
      <listitem>
        <para>
          Generic attribute 0 is the same thing as <varname>gl_Vertex</varname>, and some drivers overlap
          other locations with the built-in inputs too. Convert all of a shader's inputs at once.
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
          <row><entry>gl_Vertex</entry>#newin11removedin14#</row>
          <row><entry>gl_Normal</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord0</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord1</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord2</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord3</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord4</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord5</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord6</entry>#newin11removedin14#</row>
          <row><entry>gl_MultiTexCoord7</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Vertex</entry>#neveres#</row>
          <row><entry>gl_Normal</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord0</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord1</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord2</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord3</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord4</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord5</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord6</entry>#neveres#</row>
          <row><entry>gl_MultiTexCoord7</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fixed-function-colors</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-matrices</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-texturing</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ftransform</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
