<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ShadingRateEXT">
  <info>
    <keywordset>
      <keyword>variable rate shading</keyword>
      <keyword>VRS</keyword>
      <keyword>coarse shading</keyword>
      <keyword>fragment size</keyword>
      <keyword>SV_ShadingRate</keyword>
      <keyword>foveated rendering</keyword>
      <keyword>coarse pixel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ShadingRateEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ShadingRateEXT</refname>
    <refname>gl_ShadingRateFlag2VerticalPixelsEXT</refname>
    <refname>gl_ShadingRateFlag4VerticalPixelsEXT</refname>
    <refname>gl_ShadingRateFlag2HorizontalPixelsEXT</refname>
    <refname>gl_ShadingRateFlag4HorizontalPixelsEXT</refname>
    <refpurpose>the shading rate: how many pixels this fragment covers, as bit flags</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_ShadingRateEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ShadingRateFlag2VerticalPixelsEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ShadingRateFlag4VerticalPixelsEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ShadingRateFlag2HorizontalPixelsEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ShadingRateFlag4HorizontalPixelsEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ShadingRateEXT</varname> holds the shading rate of this fragment: the width and height of
      the block of pixels that one invocation shades. Bits 0 and 1 are the base-2 logarithm of the height,
      and bits 2 and 3 that of the width. So 0 means one pixel, and 5 means two by two.
    </para>
    <para>The four constants name its bits.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Flag</entry><entry>The fragment is</entry><entry>Value {catalog:value}</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_ShadingRateFlag2VerticalPixelsEXT</varname></entry>
            <entry>2 pixels high</entry>
          </row>
          <row>
            <entry><varname>gl_ShadingRateFlag4VerticalPixelsEXT</varname></entry>
            <entry>4 pixels high</entry>
          </row>
          <row>
            <entry><varname>gl_ShadingRateFlag2HorizontalPixelsEXT</varname></entry>
            <entry>2 pixels wide</entry>
          </row>
          <row>
            <entry><varname>gl_ShadingRateFlag4HorizontalPixelsEXT</varname></entry>
            <entry>4 pixels wide</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The height is in the low bits, although a rate such as 2 by 1 names the width first.</para>
      </listitem>
      <listitem>
        <para>
          It is the rate that was used, which may not be the one that
          <varname>gl_PrimitiveShadingRateEXT</varname> asked for.
        </para>
      </listitem>
      <listitem>
        <para>
          Neighboring invocations lie a whole fragment apart. A dither or a checkerboard keyed to
          <varname>gl_FragCoord</varname> loses its pattern at a coarse rate.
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
          <row><entry>gl_ShadingRateEXT</entry>#extin45#</row>
          <row><entry>gl_ShadingRateFlag2VerticalPixelsEXT</entry>#extin45#</row>
          <row><entry>gl_ShadingRateFlag4VerticalPixelsEXT</entry>#extin45#</row>
          <row><entry>gl_ShadingRateFlag2HorizontalPixelsEXT</entry>#extin45#</row>
          <row><entry>gl_ShadingRateFlag4HorizontalPixelsEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ShadingRateEXT</entry>#extines31#</row>
          <row><entry>gl_ShadingRateFlag2VerticalPixelsEXT</entry>#extines31#</row>
          <row><entry>gl_ShadingRateFlag4VerticalPixelsEXT</entry>#extines31#</row>
          <row><entry>gl_ShadingRateFlag2HorizontalPixelsEXT</entry>#extines31#</row>
          <row><entry>gl_ShadingRateFlag4HorizontalPixelsEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PrimitiveShadingRateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragSizeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
