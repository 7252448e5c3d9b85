<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-matrices">
  <info>
    <keywordset>
      <keyword>MVP</keyword>
      <keyword>modelview</keyword>
      <keyword>projection matrix</keyword>
      <keyword>normal matrix</keyword>
      <keyword>matrix stack</keyword>
      <keyword>view matrix</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function matrices</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ModelViewMatrix</refname>
    <refname>gl_ProjectionMatrix</refname>
    <refname>gl_ModelViewProjectionMatrix</refname>
    <refname>gl_NormalMatrix</refname>
    <refname>gl_NormalScale</refname>
    <refname>gl_ModelViewMatrixInverse</refname>
    <refname>gl_ProjectionMatrixInverse</refname>
    <refname>gl_ModelViewProjectionMatrixInverse</refname>
    <refname>gl_ModelViewMatrixTranspose</refname>
    <refname>gl_ProjectionMatrixTranspose</refname>
    <refname>gl_ModelViewProjectionMatrixTranspose</refname>
    <refname>gl_ModelViewMatrixInverseTranspose</refname>
    <refname>gl_ProjectionMatrixInverseTranspose</refname>
    <refname>gl_ModelViewProjectionMatrixInverseTranspose</refname>
    <refpurpose>the built-in model-view, projection and normal matrices of legacy shaders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewMatrix</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ProjectionMatrix</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewProjectionMatrix</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat3</type> <varname>gl_NormalMatrix</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>float</type> <varname>gl_NormalScale</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewMatrixInverse</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ProjectionMatrixInverse</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewProjectionMatrixInverse</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewMatrixTranspose</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ProjectionMatrixTranspose</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewProjectionMatrixTranspose</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewMatrixInverseTranspose</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ProjectionMatrixInverseTranspose</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>mat4</type> <varname>gl_ModelViewProjectionMatrixInverseTranspose</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These built-in uniforms hold the current model-view and projection matrices, and matrices derived from
      them. They come from the tops of the matrix stacks that <code>glMatrixMode</code>,
      <code>glTranslate</code> and <code>glFrustum</code> work on. The stacks left core OpenGL together with
      them, so a port builds its matrices in the application and uploads them as ordinary uniforms.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Name</entry><entry>Does</entry><entry>Replacement</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_ModelViewMatrix</varname></entry><entry>Takes object space to eye space</entry><entry><code>view * model</code></entry></row>
          <row><entry><varname>gl_ProjectionMatrix</varname></entry><entry>Takes eye space to clip space</entry><entry><code>projection</code></entry></row>
          <row><entry><varname>gl_ModelViewProjectionMatrix</varname></entry><entry>Takes object space to clip space</entry><entry><code>projection * view * model</code></entry></row>
          <row><entry><varname>gl_NormalMatrix</varname></entry><entry>Takes normals to eye space</entry><entry><code>transpose(inverse(mat3(view * model)))</code></entry></row>
          <row><entry><varname>gl_NormalScale</varname></entry><entry>Restores a normal's length after a uniform scale</entry><entry><function>normalize</function></entry></row>
          <row><entry>Names ending in Inverse</entry><entry>Go the other way</entry><entry><function>inverse</function> of the matrix</entry></row>
          <row><entry>Names ending in Transpose</entry><entry>Have rows and columns swapped</entry><entry><function>transpose</function> of the matrix</entry></row>
          <row><entry>Names ending in InverseTranspose</entry><entry>Carry planes in the same direction as the matrix carries points</entry><entry>Both functions</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          There is no model matrix and no world space: the camera is already folded in. Effects that need
          world positions always needed a uniform of their own.
        </para>
      </listitem>
      <listitem>
        <para><varname>gl_NormalMatrix</varname> keeps normals perpendicular, but not of unit length.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ModelViewMatrix</entry>#newin11removedin14#</row>
          <row><entry>gl_ProjectionMatrix</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewProjectionMatrix</entry>#newin11removedin14#</row>
          <row><entry>gl_NormalMatrix</entry>#newin11removedin14#</row>
          <row><entry>gl_NormalScale</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewMatrixInverse</entry>#newin11removedin14#</row>
          <row><entry>gl_ProjectionMatrixInverse</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewProjectionMatrixInverse</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewMatrixTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_ProjectionMatrixTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewProjectionMatrixTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewMatrixInverseTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_ProjectionMatrixInverseTranspose</entry>#newin11removedin14#</row>
          <row><entry>gl_ModelViewProjectionMatrixInverseTranspose</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ModelViewMatrix</entry>#neveres#</row>
          <row><entry>gl_ProjectionMatrix</entry>#neveres#</row>
          <row><entry>gl_ModelViewProjectionMatrix</entry>#neveres#</row>
          <row><entry>gl_NormalMatrix</entry>#neveres#</row>
          <row><entry>gl_NormalScale</entry>#neveres#</row>
          <row><entry>gl_ModelViewMatrixInverse</entry>#neveres#</row>
          <row><entry>gl_ProjectionMatrixInverse</entry>#neveres#</row>
          <row><entry>gl_ModelViewProjectionMatrixInverse</entry>#neveres#</row>
          <row><entry>gl_ModelViewMatrixTranspose</entry>#neveres#</row>
          <row><entry>gl_ProjectionMatrixTranspose</entry>#neveres#</row>
          <row><entry>gl_ModelViewProjectionMatrixTranspose</entry>#neveres#</row>
          <row><entry>gl_ModelViewMatrixInverseTranspose</entry>#neveres#</row>
          <row><entry>gl_ProjectionMatrixInverseTranspose</entry>#neveres#</row>
          <row><entry>gl_ModelViewProjectionMatrixInverseTranspose</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>inverse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>transpose</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ftransform</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-attributes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-texturing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
