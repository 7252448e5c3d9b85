<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_Position">
  <info>
    <keywordset>
      <keyword>clip space</keyword>
      <keyword>clip coordinates</keyword>
      <keyword>vertex position</keyword>
      <keyword>homogeneous coordinates</keyword>
      <keyword>MVP</keyword>
      <keyword>perspective divide</keyword>
      <keyword>NDC</keyword>
      <keyword>normalized device coordinates</keyword>
      <keyword>vertex shader output</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_Position</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_Position</refname>
    <refpurpose>the clip-space position that a shader outputs for a vertex</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_Position</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_Position</varname> is the output that holds a vertex's position in homogeneous clip
      coordinates. Usually it is the model's position multiplied by the model, view and projection matrices.
      After clipping, the perspective divide of x, y and z by w gives normalized device coordinates (NDC),
      and the viewport transform turns those into window coordinates. The value of w also drives
      perspective-correct interpolation. The table shows each API's default conventions.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>After the divide</entry><entry>OpenGL and WebGL</entry><entry>Vulkan</entry></row>
        </thead>
        <tbody>
          <row><entry>Horizontal</entry><entry>−1 at the left, 1 at the right</entry><entry>The same</entry></row>
          <row><entry>Vertical</entry><entry>−1 at the bottom, 1 at the top</entry><entry>−1 at the top, 1 at the bottom</entry></row>
          <row><entry>Depth</entry><entry>From −1 to 1</entry><entry>From 0 to 1</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      If the last stage before rasterization does not write it, the position is undefined. Tessellation and
      geometry shaders read the previous stage's value through <varname>gl_in</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Leave the divide to the GPU. Doing it yourself makes textures swim and breaks triangles that reach
          behind the camera.
        </para>
      </listitem>
      <listitem>
        <para>
          For flat drawing, set the fourth component to 1.0. With 0.0, the perspective divide is undefined:
          under a perspective projection, such a vertex lies in the camera's own plane.
        </para>
      </listitem>
      <listitem>
        <para>
          Two programs with the same expression may round it differently, which makes multipass rendering
          flicker. Declare <code>invariant gl_Position;</code> in both.
        </para>
      </listitem>
      <listitem>
        <para>A geometry shader must write it again after each <function>EmitVertex</function>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Position (vertex)</entry>#newin11#</row>
          <row><entry>gl_Position (geometry)</entry>#newin15#</row>
          <row><entry>gl_Position (tessellation)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Position (vertex)</entry>#newines10#</row>
          <row><entry>gl_Position (geometry, tessellation)</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PointSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ClipDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_VertexID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
