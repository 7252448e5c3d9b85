<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureProjLod">
  <info>
    <keywordset>
      <keyword>projective texturing</keyword>
      <keyword>explicit LOD</keyword>
      <keyword>level of detail</keyword>
      <keyword>spotlight shadow</keyword>
      <keyword>light cookie</keyword>
      <keyword>divide by w</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureProjLod</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureProjLod</refname>
    <refpurpose>sample a projected texture at a mipmap level that you choose</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLod</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLod</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjLod</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLod</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLod</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjLod</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjLod</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 1D, 2D or 3D texture, or a 1D or 2D shadow map.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            Homogeneous coordinates. The position, and a shadow map's reference depth, are divided by the
            last component.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level. It is used as given, and not divided.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureProjLod</function> divides <parameter>P</parameter> by its last component, and returns
      the filtered sample there, at the explicit level of detail <parameter>lod</parameter>. Use it in a loop
      over lights, where each pixel skips different lights and an automatic mip level would be undefined.
      Raising the level with distance also gives a cheap out-of-focus projector.
    </para>
    <programlisting>textureProjLod(gsampler2D sampler, vec3 P, float lod) =
    textureLod(sampler, P.xy / P.z, lod)
textureProjLod(gsampler2D sampler, vec4 P, float lod) =
    textureLod(sampler, P.xy / P.w, lod)
textureProjLod(sampler2DShadow sampler, vec4 P, float lod) =
    textureLod(sampler, P.xyz / P.w, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A point in the projector's own plane has a divisor of zero, and one behind it a negative divisor.
          Skip both; with an explicit level, the branch is safe.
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
          <row><entry>textureProjLod</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureProjLod</entry>#newines30#</row>
          <row><entry>textureProjLod(gsampler1D, sampler1DShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLodOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
