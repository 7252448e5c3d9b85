<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture1D">
  <info>
    <keywordset>
      <keyword>tex1D</keyword>
      <keyword>color ramp</keyword>
      <keyword>gradient lookup</keyword>
      <keyword>palette</keyword>
      <keyword>toon ramp</keyword>
      <keyword>LUT</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture1D</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture1D</refname>
    <refname>texture1DProj</refname>
    <refname>texture1DLod</refname>
    <refname>texture1DProjLod</refname>
    <refpurpose>sample a 1D texture or color ramp in old GLSL; replaced by texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture1D</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture1DProj</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture1DProj</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture1DLod</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture1DProjLod</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture1DProjLod</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 1D texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            The position along the row, from 0 to 1. The <code>Proj</code> forms divide the first component
            by the last and ignore any between.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages texture1D.bias} shaders only.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>An explicit mip level.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texture1D</function> and its variants return a filtered sample of a 1D texture: a single row
      of texels, typically a palette, a toon-shading ramp or a falloff curve. They survive in the
      compatibility profile. In a core shader, remove <code>1D</code> from the name:
    </para>
    <programlisting>texture1D(sampler, coord) = texture(sampler, coord)
texture1DProj(sampler, coord) = textureProj(sampler, coord)
texture1DLod(sampler, coord, lod) = textureLod(sampler, coord, lod)
texture1DProjLod(sampler, coord, lod) = textureProjLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          No version of ESSL or WebGL has 1D textures. Use a 2D texture one texel high, with 0.5 as the
          second coordinate.
        </para>
      </listitem>
      <listitem>
        <para>
          A ramp's first and last colors sit half a texel inside 0 and 1. With a linear filter and the
          default repeating wrap mode, the two ends bleed into each other.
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
          <row><entry>texture1D, texture1DProj</entry>#newin11removedin42#</row>
          <row><entry>texture1DLod (vertex), texture1DProjLod (vertex)</entry>#newin11removedin42#</row>
          <row><entry>texture1DLod (fragment), texture1DProjLod (fragment)</entry>#newin13removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture1D, texture1DProj, texture1DLod, texture1DProjLod</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
