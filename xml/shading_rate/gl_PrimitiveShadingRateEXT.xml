<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PrimitiveShadingRateEXT">
  <info>
    <keywordset>
      <keyword>variable rate shading</keyword>
      <keyword>VRS</keyword>
      <keyword>per-primitive shading rate</keyword>
      <keyword>coarse shading</keyword>
      <keyword>SV_ShadingRate</keyword>
      <keyword>foveated rendering</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PrimitiveShadingRateEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PrimitiveShadingRateEXT</refname>
    <refpurpose>the shading rate that a primitive asks for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int</type> <varname>gl_PrimitiveShadingRateEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_PrimitiveShadingRateEXT</varname> is an output that asks for a shading rate for the
      primitive: how many pixels across and down each of its fragments may cover. A coarse rate saves
      fragment work on surfaces that are distant, blurred or dark. The value is made of the flags of
      <varname>gl_ShadingRateEXT</varname>, and 0 asks for one fragment in each pixel.
    </para>
    <para>A mesh shader writes it as a member of <varname>gl_MeshPrimitivesEXT</varname>.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Set at most one horizontal and one vertical flag. The two flags of an axis do not combine into 8
          pixels.
        </para>
      </listitem>
      <listitem>
        <para>
          It is a request. The API combines it with the rates of the pipeline and of an attachment, and fits
          the outcome to what the GPU supports. Vulkan's default keeps the pipeline's rate and ignores this
          one.
        </para>
      </listitem>
      <listitem>
        <para>
          A primitive has one rate, which is not interpolated. Outside a mesh shader, the provoking vertex
          decides.
        </para>
      </listitem>
      <listitem>
        <para>
          Only the last stage before the rasterizer counts. A vertex shader's value is ignored if a
          tessellation or geometry stage follows.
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
          <row><entry>gl_PrimitiveShadingRateEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PrimitiveShadingRateEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ShadingRateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragSizeEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
