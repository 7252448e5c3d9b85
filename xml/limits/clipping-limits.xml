<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clipping-limits">
  <info>
    <keywordset>
      <keyword>max clip planes</keyword>
      <keyword>max viewports</keyword>
      <keyword>cull planes</keyword>
      <keyword>user clipping</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Clipping and viewport limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxClipDistances</refname>
    <refname>gl_MaxCullDistances</refname>
    <refname>gl_MaxCombinedClipAndCullDistances</refname>
    <refname>gl_MaxViewports</refname>
    <refpurpose>the maximum numbers of clip distances, cull distances and viewports</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxClipDistances</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCullDistances</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedClipAndCullDistances</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxViewports</varname> <initializer>16</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of clip distances, cull distances and viewports. GLSL 4.60
      guarantees the figures shown. ESSL has the distances only through
      <constant>GL_EXT_clip_cull_distance</constant>, and the viewports through
      <constant>GL_OES_viewport_array</constant>.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxClipDistances</varname></entry><entry>Elements of <varname>gl_ClipDistance</varname></entry></row>
          <row><entry><varname>gl_MaxCullDistances</varname></entry><entry>Elements of <varname>gl_CullDistance</varname></entry></row>
          <row><entry><varname>gl_MaxCombinedClipAndCullDistances</varname></entry><entry>The two array sizes, added up</entry></row>
          <row><entry><varname>gl_MaxViewports</varname></entry><entry>Viewports that <varname>gl_ViewportIndex</varname> can choose among</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The combined minimum equals each separate one, so the two arrays may have only eight places between
          them.
        </para>
      </listitem>
      <listitem>
        <para>Declare only as many distances as you write. They count against the stage's outputs.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxClipDistances</entry>#newin13#</row>
          <row><entry>gl_MaxCullDistances</entry>#newin45#</row>
          <row><entry>gl_MaxCombinedClipAndCullDistances</entry>#newin45#</row>
          <row><entry>gl_MaxViewports</entry>#newin41#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxClipDistances</entry>#extines30#</row>
          <row><entry>gl_MaxCullDistances</entry>#extines30#</row>
          <row><entry>gl_MaxCombinedClipAndCullDistances</entry>#extines30#</row>
          <row><entry>gl_MaxViewports</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ClipDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_CullDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ViewportIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>varying-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
