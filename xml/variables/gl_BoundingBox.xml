<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_BoundingBox">
  <info>
    <keywordset>
      <keyword>primitive bounding box</keyword>
      <keyword>patch bounds</keyword>
      <keyword>AABB</keyword>
      <keyword>tile-based rendering</keyword>
      <keyword>binning</keyword>
      <keyword>tessellation</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_BoundingBox</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_BoundingBox</refname>
    <refname>gl_BoundingBoxEXT</refname>
    <refname>gl_BoundingBoxOES</refname>
    <refpurpose>the clip-space bounding box of a tessellated patch, for a tiled GPU</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>out</modifier> <type>vec4</type> <varname>gl_BoundingBox[2]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>out</modifier> <type>vec4</type>
      <varname>gl_BoundingBoxEXT[2]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>out</modifier> <type>vec4</type>
      <varname>gl_BoundingBoxOES[2]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_BoundingBox</varname> is the tessellation control shader's output for the bounding box of
      its patch. Element 0 is the minimum corner and element 1 the maximum, in clip space, with all four
      components. A tile-based GPU uses it to learn which tiles a patch touches before it pays for
      tessellation. The box must hold everything that later stages make of the patch.
    </para>
    <para>
      ESSL 3.10 has it as <varname>gl_BoundingBoxEXT</varname> with
      <constant>GL_EXT_primitive_bounding_box</constant>, and as <varname>gl_BoundingBoxOES</varname> with
      <constant>GL_OES_primitive_bounding_box</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is a promise, not a clip. Geometry that strays outside may be drawn on one GPU and missing on
          another, so allow for displacement and curvature.
        </para>
      </listitem>
      <listitem>
        <para>
          Once the shader writes any part of it, a component that the patch leaves unwritten is undefined.
        </para>
      </listitem>
      <listitem>
        <para>Desktop GLSL has it only through <constant>GL_ARB_ES3_2_compatibility</constant>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BoundingBox</entry>#extin45#</row>
          <row><entry>gl_BoundingBoxEXT</entry>#never#</row>
          <row><entry>gl_BoundingBoxOES</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BoundingBox</entry>#newines32#</row>
          <row><entry>gl_BoundingBoxEXT</entry>#extines31#</row>
          <row><entry>gl_BoundingBoxOES</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessLevelOuter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
