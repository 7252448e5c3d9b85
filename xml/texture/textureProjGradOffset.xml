<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureProjGradOffset">
  <info>
    <keywordset>
      <keyword>projective texturing</keyword>
      <keyword>explicit gradients</keyword>
      <keyword>ddx ddy</keyword>
      <keyword>neighbor texel</keyword>
      <keyword>decal</keyword>
      <keyword>divide by w</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureProjGradOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureProjGradOffset</refname>
    <refpurpose>sample a projected texture with explicit derivatives and a texel offset</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjGradOffset</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec3 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjGradOffset</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjGradOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjGradOffset</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>Any sampler that <function>textureProj</function> accepts.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>Homogeneous coordinates, with the divisor last.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdx</parameter></term>
        <term><parameter>dPdy</parameter></term>
        <listitem>
          <para>How the divided position changes from pixel to pixel, horizontally and vertically.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            A constant texel step, taken in the selected mip level and limited as in
            <function>textureOffset</function>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureProjGradOffset</function> returns a filtered sample from a projective look-up with
      explicit gradients and a texel offset. It combines the divide of <function>textureProj</function>, the
      footprint of <function>textureGrad</function> and the step of <function>textureOffset</function>. Reach
      for it when a projected, mipmapped image needs several taps in divergent code, as when a decal's bump
      is derived from its height channel.
    </para>
    <programlisting>textureProjGradOffset(gsampler2D sampler, vec3 P, vec2 dPdx, vec2 dPdy, ivec2 offset) =
    textureGradOffset(sampler, P.xy / P.z, dPdx, dPdy, offset)
textureProjGradOffset(gsampler2D sampler, vec4 P, vec2 dPdx, vec2 dPdy, ivec2 offset) =
    textureGradOffset(sampler, P.xy / P.w, dPdx, dPdy, offset)
textureProjGradOffset(sampler2DShadow sampler, vec4 P, vec2 dPdx, vec2 dPdy, ivec2 offset) =
    textureGradOffset(sampler, P.xyz / P.w, dPdx, dPdy, offset)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only <parameter>P</parameter> is divided. You need the divided position anyway to find the
          gradients, and once you have it <function>textureGradOffset</function> gives the same result.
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
          <row><entry>textureProjGradOffset</entry>#newin13#</row>
          <row><entry>textureProjGradOffset(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureProjGradOffset</entry>#newines30#</row>
          <row><entry>textureProjGradOffset(gsampler1D, sampler1DShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureProjGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGradOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLodOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
