<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tessellation-limits">
  <info>
    <keywordset>
      <keyword>max tessellation factor</keyword>
      <keyword>max control points</keyword>
      <keyword>max patch size</keyword>
      <keyword>hull shader</keyword>
      <keyword>domain shader</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Tessellation limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxPatchVertices</refname>
    <refname>gl_MaxTessGenLevel</refname>
    <refname>gl_MaxTessPatchComponents</refname>
    <refname>gl_MaxTessControlInputComponents</refname>
    <refname>gl_MaxTessControlOutputComponents</refname>
    <refname>gl_MaxTessControlTotalOutputComponents</refname>
    <refname>gl_MaxTessControlUniformComponents</refname>
    <refname>gl_MaxTessEvaluationInputComponents</refname>
    <refname>gl_MaxTessEvaluationOutputComponents</refname>
    <refname>gl_MaxTessEvaluationUniformComponents</refname>
    <refpurpose>
      the maximum patch size, tessellation level, and storage of the tessellation stages
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxPatchVertices</varname> <initializer>32</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessGenLevel</varname> <initializer>64</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessPatchComponents</varname> <initializer>120</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlInputComponents</varname> <initializer>128</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlOutputComponents</varname> <initializer>128</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlTotalOutputComponents</varname> <initializer>4096</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlUniformComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationInputComponents</varname> <initializer>128</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationOutputComponents</varname> <initializer>128</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationUniformComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum patch size and tessellation level, and the maximum sizes of the
      inputs, outputs and uniforms of the control and evaluation shaders. A device may exceed the figures,
      which come from GLSL 4.60 and ESSL 3.20.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxPatchVertices</varname></entry><entry>Control points in a patch, and the declared size of <varname>gl_in</varname></entry></row>
          <row><entry><varname>gl_MaxTessGenLevel</varname></entry><entry>Segments along one edge</entry></row>
          <row><entry><varname>gl_MaxTessPatchComponents</varname></entry><entry>Scalars in <code>patch</code> outputs</entry></row>
          <row><entry><varname>gl_MaxTessControlInputComponents</varname></entry><entry>Control shader input scalars for each vertex</entry></row>
          <row><entry><varname>gl_MaxTessControlOutputComponents</varname></entry><entry>Control shader output scalars for each vertex</entry></row>
          <row><entry><varname>gl_MaxTessControlTotalOutputComponents</varname></entry><entry>All output scalars of a patch, added up</entry></row>
          <row><entry><varname>gl_MaxTessControlUniformComponents</varname></entry><entry>Control shader uniform scalars outside blocks</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationInputComponents</varname></entry><entry>Evaluation shader input scalars for each vertex</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationOutputComponents</varname></entry><entry>Evaluation shader output scalars</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationUniformComponents</varname></entry><entry>Evaluation shader uniform scalars outside blocks</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A tessellation level above the limit is clamped silently. If terrain stops gaining detail up
          close, use smaller patches.
        </para>
      </listitem>
      <listitem>
        <para>
          Looping to the end of <varname>gl_in</varname> reads past the real patch. Stop at
          <varname>gl_PatchVerticesIn</varname>.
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
          <row><entry>gl_MaxPatchVertices</entry>#newin40#</row>
          <row><entry>gl_MaxTessGenLevel</entry>#newin40#</row>
          <row><entry>gl_MaxTessPatchComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessControlInputComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessControlOutputComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessControlTotalOutputComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessControlUniformComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessEvaluationInputComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessEvaluationOutputComponents</entry>#newin40#</row>
          <row><entry>gl_MaxTessEvaluationUniformComponents</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxPatchVertices</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessGenLevel</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessPatchComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessControlInputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessControlOutputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessControlTotalOutputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessControlUniformComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessEvaluationInputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessEvaluationOutputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessEvaluationUniformComponents</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_TessLevelOuter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessLevelInner</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PatchVerticesIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>geometry-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
