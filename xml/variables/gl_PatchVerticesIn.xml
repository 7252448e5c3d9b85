<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PatchVerticesIn">
  <info>
    <keywordset>
      <keyword>patch size</keyword>
      <keyword>control point count</keyword>
      <keyword>GL_PATCH_VERTICES</keyword>
      <keyword>InputPatch</keyword>
      <keyword>hull shader</keyword>
      <keyword>domain shader</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PatchVerticesIn</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PatchVerticesIn</refname>
    <refpurpose>the number of control points in a tessellation shader's input patch</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_PatchVerticesIn</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_PatchVerticesIn</varname> holds the number of vertices, or control points, in the input
      patch. That is the number of valid elements in <varname>gl_in</varname>, so one shader can handle
      patches of several sizes. A control shader sees the size that the application set with
      <constant>GL_PATCH_VERTICES</constant>. An evaluation shader sees the size that the control shader
      declared for its output, or the application's size if there is no control shader.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not a constant expression, so it cannot size an array. Use
          <varname>gl_MaxPatchVertices</varname> for that.
        </para>
      </listitem>
      <listitem>
        <para>The two stages can see different values in the same draw.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PatchVerticesIn</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PatchVerticesIn</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxPatchVertices</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
