<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_BaryCoordEXT">
  <info>
    <keywordset>
      <keyword>barycentrics</keyword>
      <keyword>barycentric coordinates</keyword>
      <keyword>vertex weights</keyword>
      <keyword>wireframe</keyword>
      <keyword>manual interpolation</keyword>
      <keyword>pervertexEXT</keyword>
      <keyword>SV_Barycentrics</keyword>
      <keyword>GetAttributeAtVertex</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_BaryCoordEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_BaryCoordEXT</refname>
    <refname>gl_BaryCoordNoPerspEXT</refname>
    <refname>gl_BaryCoordNV</refname>
    <refname>gl_BaryCoordNoPerspNV</refname>
    <refname>gl_BaryCoordSmoothAMD</refname>
    <refname>gl_BaryCoordNoPerspAMD</refname>
    <refpurpose>the barycentric coordinates of the fragment in its primitive</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_BaryCoordEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_BaryCoordNoPerspEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_BaryCoordNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_BaryCoordNoPerspNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_BaryCoordSmoothAMD</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_BaryCoordNoPerspAMD</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_BaryCoordEXT</varname> holds the fragment's barycentric coordinates: the weights of its
      triangle's three vertices, which add up to 1 within rounding. They are (1, 0, 0) at the first vertex
      and a third each at the centroid. Along a line they run from (1, 0, 0) to (0, 1, 0).
    </para>
    <para>
      Its weights are perspective-correct, like those of a <code>smooth</code> input. Those of
      <varname>gl_BaryCoordNoPerspEXT</varname> are linear on the screen, like those of a
      <code>noperspective</code> one.
    </para>
    <para>
      <constant>GL_EXT_fragment_shader_barycentric</constant> also adds the qualifier
      <code>pervertexEXT</code>, which makes an input an array of the values at the vertices, for you to
      interpolate as you like.
    </para>
    <para>
      <varname>gl_BaryCoordNV</varname> and <varname>gl_BaryCoordNoPerspNV</varname> are the same under
      NVIDIA's extension, whose qualifier is <code>pervertexNV</code>.
    </para>
    <para>
      <varname>gl_BaryCoordSmoothAMD</varname> and <varname>gl_BaryCoordNoPerspAMD</varname> hold only two
      weights, for vertices 1 and 2 as <function>interpolateAtVertexAMD</function> numbers them, which need
      not be the order of the draw. The weight of vertex 0 is what they leave of 1.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Attributes weighted by <varname>gl_BaryCoordNoPerspEXT</varname> warp on a triangle that recedes.
          Keep it for widths on the screen.
        </para>
      </listitem>
      <listitem>
        <para>
          With multisampling, the pixel's center can lie outside the triangle, and a weight can then be
          negative. Read it through <function>interpolateAtCentroid</function> to stay inside.
        </para>
      </listitem>
      <listitem>
        <para>
          Which vertex comes first in a strip or a fan is for the API to say. Pair weight <code>i</code>
          with element <code>i</code> of a <code>pervertexEXT</code> array and the order does not matter.
        </para>
      </listitem>
      <listitem>
        <para>
          A <code>pervertexEXT</code> input cannot also be <code>centroid</code> or <code>sample</code>. For
          a line, its third element repeats the second.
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
          <row><entry>gl_BaryCoordEXT</entry>#extin45#</row>
          <row><entry>gl_BaryCoordNoPerspEXT</entry>#extin45#</row>
          <row><entry>gl_BaryCoordNV</entry>#extin45#</row>
          <row><entry>gl_BaryCoordNoPerspNV</entry>#extin45#</row>
          <row><entry>gl_BaryCoordSmoothAMD</entry>#extin45#</row>
          <row><entry>gl_BaryCoordNoPerspAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BaryCoordEXT</entry>#extines32#</row>
          <row><entry>gl_BaryCoordNoPerspEXT</entry>#extines32#</row>
          <row><entry>gl_BaryCoordNV</entry>#extines32#</row>
          <row><entry>gl_BaryCoordNoPerspNV</entry>#extines32#</row>
          <row><entry>gl_BaryCoordSmoothAMD</entry>#neveres#</row>
          <row><entry>gl_BaryCoordNoPerspAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>interpolateAtCentroid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PrimitiveID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessCoord</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
