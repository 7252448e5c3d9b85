<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_TessCoord">
  <info>
    <keywordset>
      <keyword>domain location</keyword>
      <keyword>barycentric coordinates</keyword>
      <keyword>patch UV</keyword>
      <keyword>domain shader</keyword>
      <keyword>tessellation evaluation</keyword>
      <keyword>parametric coordinates</keyword>
      <keyword>displacement mapping</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_TessCoord</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_TessCoord</refname>
    <refpurpose>the barycentric or (u, v) coordinates of a tessellated vertex within its patch</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec3</type> <varname>gl_TessCoord</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_TessCoord</varname> holds the coordinates of the current vertex within the abstract patch:
      barycentric for a triangle, and (u, v) for a quad or isolines. The tessellator subdivides that shape,
      and runs the evaluation shader for each new vertex. Your shader turns the coordinates into a position,
      by blending control points or sampling a height map.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Domain</entry><entry>Components, each from 0 to 1</entry></row>
        </thead>
        <tbody>
          <row><entry><code>triangles</code></entry><entry>Three barycentric weights that sum to one</entry></row>
          <row><entry><code>quads</code></entry><entry>Two coordinates across the square; <code>.z</code> is zero</entry></row>
          <row><entry><code>isolines</code></entry><entry><code>.x</code> runs along the line, and <code>.y</code> says which line; <code>.z</code> is zero</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Two patches may add up the same terms in a different order along their shared edge, and rounding
          then opens cracks. Use a symmetric expression and qualify the result as <code>precise</code>.
        </para>
      </listitem>
      <listitem>
        <para>For isolines, <code>.y</code> never reaches 1: four lines are at 0, 0.25, 0.5 and 0.75.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TessCoord</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TessCoord</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_TessLevelOuter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessLevelInner</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
