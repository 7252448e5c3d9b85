<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureProj">
  <info>
    <keywordset>
      <keyword>projective texturing</keyword>
      <keyword>projective texture mapping</keyword>
      <keyword>tex2Dproj</keyword>
      <keyword>shadow mapping</keyword>
      <keyword>homogeneous coordinates</keyword>
      <keyword>light cookie</keyword>
      <keyword>decal</keyword>
      <keyword>divide by w</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureProj</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureProj</refname>
    <refpurpose>sample a texture after a perspective divide, for projectors and shadow maps</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProj</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProj</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProj</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProj</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture to project. Cube and array samplers have no projective form.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            Homogeneous coordinates. The last component divides the others. A 2D sampler given a
            <code>vec4</code> ignores <code>P.z</code>, unless it is a shadow sampler, for which
            <code>P.z</code> is the reference depth and is divided too.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages textureProj.bias} shaders only.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureProj</function> is a projective texture look-up: it divides <parameter>P</parameter>
      by its last component, and returns the filtered sample at the result. That casts an image onto geometry
      as a slide projector would. Transform the vertex by the projector's matrix, pass all four components to
      the fragment shader, and let this function divide. Dividing in the vertex shader instead warps the
      image across each triangle.
    </para>
    <programlisting>textureProj(gsampler2D sampler, vec3 P) = texture(sampler, P.xy / P.z)
textureProj(gsampler2D sampler, vec4 P) = texture(sampler, P.xy / P.w)
textureProj(sampler2DShadow sampler, vec4 P) = texture(sampler, P.xyz / P.w)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Clip space spans −1 to 1 and textures span 0 to 1. Fold a scale and shift of one half into the
          matrix, or the image covers only a quarter of the beam.
        </para>
      </listitem>
      <listitem>
        <para>
          Behind the projector the divisor is negative, and a second, inverted image appears. Mask it by
          testing the sign of <code>P.w</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          The mip level comes from neighboring pixels, so do that masking after the call, not with a branch
          around it.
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
          <row><entry>textureProj</entry>#newin13#</row>
          <row><entry>textureProj(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureProj</entry>#newines30#</row>
          <row><entry>textureProj(gsampler1D, sampler1DShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
