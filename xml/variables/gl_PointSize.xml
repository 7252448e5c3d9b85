<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PointSize">
  <info>
    <keywordset>
      <keyword>point sprite</keyword>
      <keyword>particle size</keyword>
      <keyword>point diameter</keyword>
      <keyword>GL_POINTS</keyword>
      <keyword>point cloud</keyword>
      <keyword>size attenuation</keyword>
      <keyword>PSIZE</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PointSize</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PointSize</refname>
    <refpurpose>the width in pixels of a point or particle sprite</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_PointSize</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_PointSize</varname> is the output that holds the size of a point, in pixels. When points
      are drawn, each vertex becomes a square of that width on the screen, centered on the vertex. Lines and
      filled triangles ignore it. The fragment shader shapes the square with the help of
      <varname>gl_PointCoord</varname>.
    </para>
    <para>
      The size does not shrink with distance unless you make it: divide by the fourth component of
      <varname>gl_Position</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Desktop OpenGL ignores the value until <constant>GL_PROGRAM_POINT_SIZE</constant> is enabled. In
          ES, WebGL and Vulkan you should always write it when drawing points, or they may not appear.
        </para>
      </listitem>
      <listitem>
        <para>
          Sizes are clamped to a range that varies widely between devices, and only 1 pixel is guaranteed in
          ES, or in Vulkan without the <code>largePoints</code> feature. For large sprites, draw instanced
          quads.
        </para>
      </listitem>
      <listitem>
        <para>On some GPUs a big point vanishes whole as soon as its center leaves the viewport.</para>
      </listitem>
      <listitem>
        <para>The unit is framebuffer pixels, so scale it for a high-density display.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PointSize (vertex)</entry>#newin11#</row>
          <row><entry>gl_PointSize (geometry)</entry>#newin15#</row>
          <row><entry>gl_PointSize (tessellation)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PointSize (vertex)</entry>#newines10#</row>
          <row><entry>gl_PointSize (geometry, tessellation)</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PointCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
