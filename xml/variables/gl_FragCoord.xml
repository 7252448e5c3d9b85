<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragCoord">
  <info>
    <keywordset>
      <keyword>screen position</keyword>
      <keyword>pixel coordinates</keyword>
      <keyword>screen space</keyword>
      <keyword>window position</keyword>
      <keyword>fragment position</keyword>
      <keyword>screen UV</keyword>
      <keyword>fragment depth</keyword>
      <keyword>VPOS</keyword>
      <keyword>pixel center</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragCoord</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragCoord</refname>
    <refpurpose>
      the window coordinates of the current fragment: its pixel position on screen, and its depth
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_FragCoord</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FragCoord</varname> holds the window coordinates of the current fragment: its screen
      position in pixels, its depth, and 1/w. Divide <code>.xy</code> by the resolution for screen-space
      texture coordinates, or convert it to integers for <function>texelFetch</function>.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Component</entry><entry>Holds</entry></row>
        </thead>
        <tbody>
          <row><entry><code>.xy</code></entry><entry>The pixel's center. The first pixel is at (0.5, 0.5): bottom left in OpenGL and WebGL, top left in Vulkan</entry></row>
          <row>
            <entry><code>.z</code></entry>
            <entry>
              The depth, normally from 0 to 1. The depth buffer gets it unless the shader writes
              <varname>gl_FragDepth</varname>
            </entry>
          </row>
          <row><entry><code>.w</code></entry><entry>The reciprocal of the interpolated fourth component of <varname>gl_Position</varname></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      In desktop OpenGL, from GLSL 1.50, redeclaring it with <code>layout(origin_upper_left)</code> or
      <code>layout(pixel_center_integer)</code> changes the convention. Neither moves what is drawn.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          By default, pixel centers fall on halves, so they never equal a whole number. Apply
          <function>floor</function> first.
        </para>
      </listitem>
      <listitem>
        <para>
          It is measured from the corner of the framebuffer, not of the viewport, and in device pixels, not
          CSS pixels.
        </para>
      </listitem>
      <listitem>
        <para>
          Under perspective, <code>.z</code> is far from linear, and most of a scene sits close to 1. For
          distance along the view direction, use <code>1.0 / gl_FragCoord.w</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          With multisampling, the position need not be the center. It can be a sample's, or any other point
          in the pixel.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL 1.00 declares it <code>mediump</code>, which on some phones cannot tell neighboring pixels
          apart on a large target.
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
          <row><entry>gl_FragCoord</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragCoord</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragDepth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SamplePosition</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DepthRange</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
