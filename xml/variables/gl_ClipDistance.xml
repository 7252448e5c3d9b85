<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ClipDistance">
  <info>
    <keywordset>
      <keyword>clip plane</keyword>
      <keyword>user clipping</keyword>
      <keyword>clipping plane</keyword>
      <keyword>half-space</keyword>
      <keyword>cutaway</keyword>
      <keyword>cross section</keyword>
      <keyword>water reflection</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ClipDistance</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ClipDistance</refname>
    <refpurpose>the signed distances from a vertex to user-defined clip planes</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_ClipDistance[]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_ClipDistance[]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ClipDistance</varname> is an output array that holds a vertex's signed distance from each
      user-defined clip plane. The GPU interpolates each distance, and draws only the part of the primitive
      where all the enabled ones are zero or more. Use it for water reflections, portals and cutaway views;
      unlike <code>discard</code>, it leaves early depth testing alone.
    </para>
    <para>
      Size the array by redeclaring it, or by indexing it only with constants, up to
      <varname>gl_MaxClipDistances</varname>. A fragment shader can read the interpolated values of the
      enabled elements, for example to highlight the cut.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In OpenGL an element has no effect until the application enables it:
          <constant>GL_CLIP_DISTANCE0</constant> for the first, and so on. In Vulkan, every declared element
          clips.
        </para>
      </listitem>
      <listitem>
        <para>
          Every enabled element must be within the array's size and be written, by every shader drawn while
          it is enabled. Otherwise the clipping is undefined, so a plane that is left enabled can make other
          objects vanish.
        </para>
      </listitem>
      <listitem>
        <para>
          Interpolation is linear. The distance to a sphere cuts each triangle along a straight line, not a
          curve.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL needs <constant>GL_EXT_clip_cull_distance</constant>, which WebGL 2 spells
          <constant>GL_ANGLE_clip_cull_distance</constant>. Vulkan needs the <code>shaderClipDistance</code>
          feature.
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
          <row><entry>gl_ClipDistance (vertex, fragment)</entry>#newin13#</row>
          <row><entry>gl_ClipDistance (geometry)</entry>#newin15#</row>
          <row><entry>gl_ClipDistance (tessellation)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ClipDistance (vertex, fragment)</entry>#extines30#</row>
          <row><entry>gl_ClipDistance (geometry, tessellation)</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_CullDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxClipDistances</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ClipVertex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
