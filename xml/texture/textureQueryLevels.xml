<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureQueryLevels">
  <info>
    <keywordset>
      <keyword>mip count</keyword>
      <keyword>number of mips</keyword>
      <keyword>mip chain length</keyword>
      <keyword>max LOD</keyword>
      <keyword>roughness to mip</keyword>
      <keyword>IBL</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureQueryLevels</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureQueryLevels</refname>
    <refpurpose>get the number of mipmap levels of a texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>textureQueryLevels</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A texture of a kind that can have mipmaps.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureQueryLevels</function> returns how many mipmap levels the texture has. With it a shader
      can map roughness onto the mip chain, or find the smallest level, without a uniform. It needs no
      derivatives.
    </para>
    <para>
      Only levels that the shader can reach are counted: raising the base level or lowering the maximum
      level reduces the answer.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It is a count. The last level's number is one less.</para>
      </listitem>
      <listitem>
        <para>
          In OpenGL, a missing or incomplete texture reports 0, which makes that last level negative.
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
          <row><entry>textureQueryLevels</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureQueryLevels</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
