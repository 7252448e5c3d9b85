<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureProjLodOffset">
  <info>
    <keywordset>
      <keyword>projective texturing</keyword>
      <keyword>explicit LOD</keyword>
      <keyword>level of detail</keyword>
      <keyword>PCF</keyword>
      <keyword>shadow filter</keyword>
      <keyword>neighbor texel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureProjLodOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureProjLodOffset</refname>
    <refpurpose>sample a projected texture at a chosen mipmap level, with a texel offset</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLodOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLodOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjLodOffset</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLodOffset</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec3 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLodOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLodOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjLodOffset</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>Usually a 2D shadow map. Arrays, cubes and rectangle textures have no overload.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The point as the projector sees it, before the divide by its last component.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level to read; 0.0 for a shadow map without mipmaps.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            A constant number of texels to move within that level. <function>textureOffset</function> gives
            the range.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureProjLodOffset</function> divides <parameter>P</parameter> by its last component, and
      returns the filtered sample <parameter>offset</parameter> texels from there, at the explicit level of
      detail <parameter>lod</parameter>. That is what a multi-tap shadow filter needs in a compute shader, or
      in a branch that only some pixels enter.
    </para>
    <programlisting>textureProjLodOffset(gsampler2D sampler, vec3 P, float lod, ivec2 offset) =
    textureLodOffset(sampler, P.xy / P.z, lod, offset)
textureProjLodOffset(gsampler2D sampler, vec4 P, float lod, ivec2 offset) =
    textureLodOffset(sampler, P.xy / P.w, lod, offset)
textureProjLodOffset(sampler2DShadow sampler, vec4 P, float lod, ivec2 offset) =
    textureLodOffset(sampler, P.xyz / P.w, lod, offset)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Taps near the rim of the light's view wrap like any other sample. Clamp the shadow map to its edge
          or border, or shadows from the opposite side leak in.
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
          <row><entry>textureProjLodOffset</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureProjLodOffset</entry>#newines30#</row>
          <row><entry>textureProjLodOffset(gsampler1D, sampler1DShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureProjLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLodOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGradOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
