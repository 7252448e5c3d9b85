<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_TessLevelInner">
  <info>
    <keywordset>
      <keyword>inside tessellation factor</keyword>
      <keyword>tess factor</keyword>
      <keyword>subdivision</keyword>
      <keyword>hull shader</keyword>
      <keyword>tessellation density</keyword>
      <keyword>terrain LOD</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_TessLevelInner</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_TessLevelInner</refname>
    <refpurpose>the inner tessellation levels: how finely a patch's interior is subdivided</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>out</modifier> <type>float</type> <varname>gl_TessLevelInner[2]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>patch</modifier> <modifier>in</modifier> <type>float</type> <varname>gl_TessLevelInner[2]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_TessLevelInner</varname> holds the inner tessellation levels, or factors, which set how
      finely the interior of a patch is subdivided. A ring of triangles then stitches the interior to the
      edges. A triangle uses only element 0. A quad uses element 0 along <code>gl_TessCoord.x</code> and
      element 1 along <code>gl_TessCoord.y</code>. Isolines use neither.
    </para>
    <para>
      Desktop OpenGL can run without a control shader, taking the levels from
      <constant>GL_PATCH_DEFAULT_INNER_LEVEL</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A level far from the outer ones gives long, thin triangles at the rim. The largest or the average
          of the outer levels is a good choice.
        </para>
      </listitem>
      <listitem>
        <para>
          The triangle count grows with the square of the level: a quad with all of its inner and outer
          levels at 64 makes 8,192.
        </para>
      </listitem>
      <listitem>
        <para>Zero does not cull the patch. Only <varname>gl_TessLevelOuter</varname> does that.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TessLevelInner</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TessLevelInner</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_TessLevelOuter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
