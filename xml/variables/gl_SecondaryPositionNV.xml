<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SecondaryPositionNV">
  <info>
    <keywordset>
      <keyword>single pass stereo</keyword>
      <keyword>VR</keyword>
      <keyword>second eye</keyword>
      <keyword>secondary_view_offset</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SecondaryPositionNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SecondaryPositionNV</refname>
    <refname>gl_SecondaryViewportMaskNV</refname>
    <refpurpose>a vertex's position and viewports for the second eye, in single-pass stereo</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_SecondaryPositionNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int[]</type> <varname>gl_SecondaryViewportMaskNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      With these, one run of a shader gives a vertex for both eyes. <varname>gl_Position</varname> and
      <varname>gl_ViewportMask</varname> serve the first view, and <varname>gl_SecondaryPositionNV</varname>
      and <varname>gl_SecondaryViewportMaskNV</varname> the second. If the second mask is not written, both
      views use the first.
    </para>
    <para>
      To put the second view in another layer, redeclare <varname>gl_Layer</varname> with
      <code>viewport_relative</code> and <code>secondary_view_offset</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only x is taken from the second position. The rest comes from <varname>gl_Position</varname>, so the
          eyes must differ by no more than a shift to the side.
        </para>
      </listitem>
      <listitem>
        <para>
          Multiview, with <varname>gl_ViewID_OVR</varname> or <varname>gl_ViewIndex</varname>, has no such
          limit and works across vendors.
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
          <row><entry>gl_SecondaryPositionNV</entry>#extin45#</row>
          <row><entry>gl_SecondaryViewportMaskNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SecondaryPositionNV</entry>#neveres#</row>
          <row><entry>gl_SecondaryViewportMaskNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewportMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PositionPerViewNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ViewID_OVR</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
