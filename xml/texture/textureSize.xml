<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureSize">
  <info>
    <keywordset>
      <keyword>texture dimensions</keyword>
      <keyword>texture resolution</keyword>
      <keyword>width and height</keyword>
      <keyword>texel size</keyword>
      <keyword>number of layers</keyword>
      <keyword>mip size</keyword>
      <keyword>buffer texture length</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureSize</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureSize</refname>
    <refpurpose>get the width, height and depth or layer count of a texture, in texels</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>textureSize</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>textureSize</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>textureSize</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>textureSize</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>textureSize</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureSize</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureSize</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureSize</function></funcdef>
        <paramdef>gsamplerBuffer <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>textureSize</function></funcdef>
        <paramdef>gsampler2DMS <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>textureSize</function></funcdef>
        <paramdef>gsampler2DMSArray <parameter>sampler</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture to measure.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>
            The mip level to measure, where 0 is the base level. Textures that cannot have mipmaps take no
            level.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureSize</function> returns the dimensions, in texels, of one mip level of a texture: its
      width, then its height and depth if it has them. The reciprocal is the size of a texel in normalized
      coordinates, and the size itself gives the bounds for <function>texelFetch</function>.
    </para>
    <para>
      An array adds its layer count as the last component, which is the same at every level. A cube map
      reports one face, and a cube map array counts whole cubes. A buffer texture reports texels, not bytes.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is made of integers, so <code>1 / textureSize(s, 0)</code> is zero for any size above 1.
          Convert it with <code>vec2</code> first; ESSL will not do so implicitly.
        </para>
      </listitem>
      <listitem>
        <para>
          Asking about a level that the texture lacks gives an undefined size.
          <function>textureQueryLevels</function> says how many there are.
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
          <row><entry>textureSize</entry>#newin13#</row>
          <row><entry>textureSize(gsamplerCubeArray, samplerCubeArrayShadow)</entry>#newin40#</row>
          <row><entry>textureSize(gsampler2DRect, sampler2DRectShadow, gsamplerBuffer)</entry>#newin14#</row>
          <row><entry>textureSize(gsampler2DMS, gsampler2DMSArray)</entry>#newin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureSize</entry>#newines30#</row>
          <row><entry>textureSize(gsamplerCubeArray, samplerCubeArrayShadow, gsamplerBuffer, gsampler2DMSArray)</entry>#extines31newines32#</row>
          <row><entry>textureSize(gsampler1D, sampler1DShadow, gsampler1DArray, sampler1DArrayShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
          <row><entry>textureSize(gsampler2DMS)</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLevels</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
