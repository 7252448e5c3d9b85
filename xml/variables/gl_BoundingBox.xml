<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_BoundingBox">
  <refmeta><refentrytitle>gl_BoundingBox</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_BoundingBox</refname>
    <refpurpose>tell a tiled GPU where a tessellated patch will land on screen</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>out</modifier> <type>vec4</type> <varname>gl_BoundingBox[2]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      A tile-based GPU wants to know which tiles a patch touches before it pays for tessellation. In ESSL,
      the control shader can tell it: element 0 of <varname>gl_BoundingBox</varname> is the minimum corner
      and element 1 the maximum, in clip space, with all four components. The box must hold everything that
      later stages make of the patch.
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
          Desktop GLSL has no variable of this name. The ESSL 3.10 extensions add a suffix, as in
          <code>gl_BoundingBoxEXT</code>.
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
          <row><entry>gl_BoundingBox</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BoundingBox</entry>#newines32#</row>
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
