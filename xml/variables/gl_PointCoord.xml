<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PointCoord">
  <info>
    <keywordset>
      <keyword>point sprite</keyword>
      <keyword>sprite UV</keyword>
      <keyword>particle texture coordinates</keyword>
      <keyword>round points</keyword>
      <keyword>circle point</keyword>
      <keyword>GL_POINTS</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PointCoord</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PointCoord</refname>
    <refpurpose>the position of a fragment within a point sprite, from 0 to 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_PointCoord</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_PointCoord</varname> holds the fragment's coordinates within a point sprite: by default,
      (0, 0) at the top left corner and (1, 1) at the bottom right. A point has one vertex, so your own
      inputs are the same across the whole square. Use it to texture a particle, or to cut the square into a
      disc.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It grows downward, the opposite of <varname>gl_FragCoord</varname> in OpenGL, so sprites may come
          out upside down. Desktop OpenGL can flip it with
          <constant>GL_POINT_SPRITE_COORD_ORIGIN</constant>.
        </para>
      </listitem>
      <listitem>
        <para>For lines and triangles its value is undefined.</para>
      </listitem>
      <listitem>
        <para>A compatibility context also needs <constant>GL_POINT_SPRITE</constant> enabled.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PointCoord</entry>#newin12#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PointCoord</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PointSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
