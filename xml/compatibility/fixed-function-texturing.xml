<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-texturing">
  <info>
    <keywordset>
      <keyword>texgen</keyword>
      <keyword>texture matrix</keyword>
      <keyword>UV varying</keyword>
      <keyword>glTexEnv</keyword>
      <keyword>multitexturing</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function texture coordinates and state</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_TexCoord</refname>
    <refname>gl_TextureMatrix</refname>
    <refname>gl_TextureMatrixInverse</refname>
    <refname>gl_TextureMatrixTranspose</refname>
    <refname>gl_TextureMatrixInverseTranspose</refname>
    <refname>gl_ObjectPlaneS</refname>
    <refname>gl_ObjectPlaneT</refname>
    <refname>gl_ObjectPlaneR</refname>
    <refname>gl_ObjectPlaneQ</refname>
    <refname>gl_EyePlaneS</refname>
    <refname>gl_EyePlaneT</refname>
    <refname>gl_EyePlaneR</refname>
    <refname>gl_EyePlaneQ</refname>
    <refname>gl_TextureEnvColor</refname>
    <refpurpose>the built-in texture coordinate varyings, texture matrices and generation planes of legacy shaders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_TexCoord[]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_TexCoord[]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_TextureMatrix[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_TextureMatrixInverse[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_TextureMatrixTranspose[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_TextureMatrixInverseTranspose[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_ObjectPlaneS[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_ObjectPlaneT[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_ObjectPlaneR[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_ObjectPlaneQ[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_EyePlaneS[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_EyePlaneT[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_EyePlaneR[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_EyePlaneQ[gl_MaxTextureCoords]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_TextureEnvColor[gl_MaxTextureUnits]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These built-in arrays hold the texture coordinates and texturing state of the compatibility profile.
      The fixed pipeline took a texture coordinate from an attribute or generated it from planes, passed it
      through a matrix, and interpolated it. The arrays expose each step, with one element for each
      coordinate set; <varname>gl_TextureEnvColor</varname> has one for each texture unit.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Name</entry><entry>Holds</entry><entry>Replacement</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_TexCoord</varname></entry><entry>Coordinates written by the vertex shader and read, interpolated, by the fragment shader</entry><entry>A matching <code>out</code> and <code>in</code> of your own</entry></row>
          <row><entry><varname>gl_TextureMatrix</varname> and its three variants</entry><entry>The top of a unit's texture matrix stack, for scrolling or projecting</entry><entry>A matrix uniform, with <function>inverse</function> or <function>transpose</function> as needed</entry></row>
          <row><entry><varname>gl_ObjectPlaneS</varname>, <varname>gl_ObjectPlaneT</varname>, <varname>gl_ObjectPlaneR</varname>, <varname>gl_ObjectPlaneQ</varname></entry><entry>Planes from <code>glTexGen</code>. The <function>dot</function> of each with the object-space position gives one component</entry><entry>A matrix with the planes as its rows</entry></row>
          <row><entry><varname>gl_EyePlaneS</varname>, <varname>gl_EyePlaneT</varname>, <varname>gl_EyePlaneR</varname>, <varname>gl_EyePlaneQ</varname></entry><entry>The same, for the eye-space position</entry><entry>A matrix from eye space to the texture</entry></row>
          <row><entry><varname>gl_TextureEnvColor</varname></entry><entry>The constant color from <code>glTexEnv</code></entry><entry>A <code>vec4</code> uniform</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a vertex shader bound, no coordinate is generated and no texture matrix is applied unless you
          write the code.
        </para>
      </listitem>
      <listitem>
        <para>
          To index <varname>gl_TexCoord</varname> with a variable, first redeclare it with a size. Low
          indices use the fewest resources.
        </para>
      </listitem>
      <listitem>
        <para>
          OpenGL calls the third coordinate r, but its swizzle letter is <code>p</code>, since
          <code>r</code> means red.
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
          <row><entry>gl_TexCoord</entry>#newin11removedin14#</row>
          <row><entry>gl_TextureMatrix</entry>#newin11removedin14#</row>
          <row><entry>gl_TextureMatrixInverse</entry>#newin11removedin14#</row>
          <row><entry>gl_TextureMatrixTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_TextureMatrixInverseTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_ObjectPlaneS</entry>#newin11removedin14#</row>
          <row><entry>gl_ObjectPlaneT</entry>#newin11removedin14#</row>
          <row><entry>gl_ObjectPlaneR</entry>#newin11removedin14#</row>
          <row><entry>gl_ObjectPlaneQ</entry>#newin11removedin14#</row>
          <row><entry>gl_EyePlaneS</entry>#newin11removedin14#</row>
          <row><entry>gl_EyePlaneT</entry>#newin11removedin14#</row>
          <row><entry>gl_EyePlaneR</entry>#newin11removedin14#</row>
          <row><entry>gl_EyePlaneQ</entry>#newin11removedin14#</row>
          <row><entry>gl_TextureEnvColor</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TexCoord</entry>#neveres#</row>
          <row><entry>gl_TextureMatrix</entry>#neveres#</row>
          <row><entry>gl_TextureMatrixInverse</entry>#neveres#</row>
          <row><entry>gl_TextureMatrixTranspose</entry>#neveres#</row>
          <row><entry>gl_TextureMatrixInverseTranspose</entry>#neveres#</row>
          <row><entry>gl_ObjectPlaneS</entry>#neveres#</row>
          <row><entry>gl_ObjectPlaneT</entry>#neveres#</row>
          <row><entry>gl_ObjectPlaneR</entry>#neveres#</row>
          <row><entry>gl_ObjectPlaneQ</entry>#neveres#</row>
          <row><entry>gl_EyePlaneS</entry>#neveres#</row>
          <row><entry>gl_EyePlaneT</entry>#neveres#</row>
          <row><entry>gl_EyePlaneR</entry>#neveres#</row>
          <row><entry>gl_EyePlaneQ</entry>#neveres#</row>
          <row><entry>gl_TextureEnvColor</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fixed-function-attributes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
