<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureOffset">
  <info>
    <keywordset>
      <keyword>neighbor texel</keyword>
      <keyword>adjacent pixel</keyword>
      <keyword>texel offset</keyword>
      <keyword>convolution kernel</keyword>
      <keyword>blur</keyword>
      <keyword>Sobel</keyword>
      <keyword>edge detection</keyword>
      <keyword>PCF</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureOffset</refname>
    <refpurpose>sample a texture a fixed number of texels away from a coordinate</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffset</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffset</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffset</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffset</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffset</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffset</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffset</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffset</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture. Cube maps take no offsets.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The unshifted position, with any layer and reference depth as for <function>texture</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            The shift in whole texels. It must be a constant expression between
            <varname>gl_MinProgramTexelOffset</varname> and <varname>gl_MaxProgramTexelOffset</varname>; −8 to
            7 works everywhere. With <constant>GL_EXT_texture_offset_non_const</constant> it need not be
            constant.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages textureOffset.bias} shaders only.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureOffset</function> returns a filtered sample of the texture at
      <parameter>P</parameter>, shifted by a constant <parameter>offset</parameter> in whole texels, so you
      need not know the texture's size. It suits small kernels: edge detection, sharpening, normals from a
      height map, soft shadows. The shift is applied before wrapping and filtering, and never to an array's
      layer.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A loop counter is not a constant expression, even in a loop that the compiler unrolls. Write the
          taps out, or move <parameter>P</parameter> by a multiple of the texel size from
          <function>textureSize</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The offset counts texels of the mip level being read. At level 2, one step spans four texels of
          the base image.
        </para>
      </listitem>
      <listitem>
        <para>
          The level is chosen from neighboring pixels, as in <function>texture</function>, and a stage with
          no derivatives reads the base level. In a branch that neighboring pixels may not share, use
          <function>textureLodOffset</function>.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureOffset</entry>#newin13#</row>
          <row><entry>textureOffset(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureOffset</entry>#newines30#</row>
          <row><entry>textureOffset(gsampler1D, sampler1DShadow, gsampler1DArray, sampler1DArrayShadow, gsampler2DRect, sampler2DRectShadow, sampler2DArrayShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLodOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGradOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetchOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGatherOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
