<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureProjGrad">
  <info>
    <keywordset>
      <keyword>projective texturing</keyword>
      <keyword>explicit gradients</keyword>
      <keyword>ddx ddy</keyword>
      <keyword>deferred decal</keyword>
      <keyword>light cookie</keyword>
      <keyword>divide by w</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureProjGrad</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureProjGrad</refname>
    <refpurpose>sample a projected texture with explicit derivatives</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjGrad</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjGrad</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGrad</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjGrad</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The projected image or shadow map. It cannot be an array or a cube.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>Homogeneous coordinates, which the function divides by their last component.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdx</parameter></term>
        <term><parameter>dPdy</parameter></term>
        <listitem>
          <para>The screen-space derivatives of the position <emphasis>after</emphasis> that divide.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureProjGrad</function> divides <parameter>P</parameter> by its last component, and
      returns the filtered sample there, at the level of detail that the explicit gradients select. It keeps
      a projected image properly mipmapped where implicit derivatives go wrong. Deferred decals and light
      cookies are the usual case: positions rebuilt from the depth buffer jump at silhouettes, and
      <function>textureProj</function> would outline each object in blur.
    </para>
    <programlisting>textureProjGrad(gsampler2D sampler, vec3 P, vec2 dPdx, vec2 dPdy) =
    textureGrad(sampler, P.xy / P.z, dPdx, dPdy)
textureProjGrad(gsampler2D sampler, vec4 P, vec2 dPdx, vec2 dPdy) =
    textureGrad(sampler, P.xy / P.w, dPdx, dPdy)
textureProjGrad(sampler2DShadow sampler, vec4 P, vec2 dPdx, vec2 dPdy) =
    textureGrad(sampler, P.xyz / P.w, dPdx, dPdy)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The gradients are not divided for you. Despite its name, <parameter>dPdx</parameter> is the
          derivative of the quotient, <code>dFdx(P.xy / P.w)</code> for a <code>vec4</code>; passing
          <code>dFdx(P.xy)</code> can select the wrong level.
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
          <row><entry>textureProjGrad</entry>#newin13#</row>
          <row><entry>textureProjGrad(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureProjGrad</entry>#newines30#</row>
          <row><entry>textureProjGrad(gsampler1D, sampler1DShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGradOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
