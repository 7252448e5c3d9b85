<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_TessLevelOuter">
  <info>
    <keywordset>
      <keyword>edge tessellation factor</keyword>
      <keyword>tess factor</keyword>
      <keyword>subdivision</keyword>
      <keyword>hull shader</keyword>
      <keyword>patch culling</keyword>
      <keyword>cracks</keyword>
      <keyword>terrain LOD</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_TessLevelOuter</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_TessLevelOuter</refname>
    <refpurpose>
      the outer tessellation levels: how many segments each edge of a patch is split into
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>out</modifier> <type>float</type> <varname>gl_TessLevelOuter[4]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>in</modifier> <type>float</type> <varname>gl_TessLevelOuter[4]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_TessLevelOuter</varname> holds the outer tessellation levels, or edge factors: the number
      of segments that each edge of a patch is split into. They are set once for the whole patch.
      Each edge has its own level, so that a finely divided patch can
      meet a coarse one without gaps. Levels are clamped to <varname>gl_MaxTessGenLevel</varname> and rounded
      as the evaluation shader's spacing mode says, except that the number of isolines always follows
      <code>equal_spacing</code>.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Element</entry><entry>Triangles</entry><entry>Quads</entry><entry>Isolines</entry></row>
        </thead>
        <tbody>
          <row><entry>0</entry><entry>The edge opposite corner 0</entry><entry>The edge where <code>gl_TessCoord.x</code> is 0</entry><entry>The number of lines</entry></row>
          <row><entry>1</entry><entry>Opposite corner 1</entry><entry>Where <code>gl_TessCoord.y</code> is 0</entry><entry>The segments in each line</entry></row>
          <row><entry>2</entry><entry>Opposite corner 2</entry><entry>Where <code>gl_TessCoord.x</code> is 1</entry><entry>Unused</entry></row>
          <row><entry>3</entry><entry>Unused</entry><entry>Where <code>gl_TessCoord.y</code> is 1</entry><entry>Unused</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Patches that share an edge must give it the same level, or the surface cracks. Compute it from
          that edge's two endpoints only.
        </para>
      </listitem>
      <listitem>
        <para>
          A level that is zero, negative or NaN on any edge in use discards the entire patch. That is handy
          for culling, and a common reason for seeing nothing.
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
          <row><entry>gl_TessLevelOuter</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TessLevelOuter</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_TessLevelInner</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxTessGenLevel</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
