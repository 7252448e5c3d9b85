<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ViewportMask">
  <info>
    <keywordset>
      <keyword>viewport multicast</keyword>
      <keyword>viewport_relative</keyword>
      <keyword>broadcast</keyword>
      <keyword>cascaded shadow maps</keyword>
      <keyword>multi-projection</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ViewportMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ViewportMask</refname>
    <refpurpose>send a primitive to several viewports at once</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int[]</type> <varname>gl_ViewportMask</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ViewportMask</varname> has a bit for each viewport, with viewport 0 in the lowest bit of its
      first element. The primitive is drawn once in every viewport whose bit is set, and not at all if none
      is. <varname>gl_ViewportIndex</varname> can choose only one.
    </para>
    <para>
      If <varname>gl_Layer</varname> is redeclared with <code>layout(viewport_relative)</code>, each copy goes
      to that layer plus the number of its viewport.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Write this or <varname>gl_ViewportIndex</varname>, never both.</para>
      </listitem>
      <listitem>
        <para>The mask is taken from one vertex of the primitive, so give all of them the same.</para>
      </listitem>
      <listitem>
        <para>Only the last stage before the rasterizer counts.</para>
      </listitem>
      <listitem>
        <para>
          If a bit is set for a viewport that the device does not have, it is undefined where the primitive is
          drawn.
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
          <row><entry>gl_ViewportMask</entry>#extin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ViewportMask</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewportIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PositionPerViewNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SecondaryPositionNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
