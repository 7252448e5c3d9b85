<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureGrad">
  <info>
    <keywordset>
      <keyword>explicit gradients</keyword>
      <keyword>ddx ddy</keyword>
      <keyword>tex2Dgrad</keyword>
      <keyword>anisotropic filtering</keyword>
      <keyword>mip seam</keyword>
      <keyword>texture atlas</keyword>
      <keyword>sample in a branch</keyword>
      <keyword>LOD</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureGrad</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureGrad</refname>
    <refpurpose>
      sample a texture with explicit gradients (derivatives), which select the mipmap level
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGrad</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGrad</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGrad</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGrad</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGrad</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGrad</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGrad</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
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
          <para>The texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The position, then any layer and reference depth, as for <function>texture</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdx</parameter></term>
        <listitem>
          <para>
            How much the position changes from this pixel to the next in the row, in the units of
            <parameter>P</parameter>. For a cube map, the change in the direction vector.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdy</parameter></term>
        <listitem>
          <para>The same, from this row to the next.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureGrad</function> returns a filtered sample of the texture at <parameter>P</parameter>,
      with the explicit gradients <parameter>dPdx</parameter> and <parameter>dPdy</parameter> in place of
      implicit derivatives. They describe a pixel's footprint on the texture, from which the GPU derives the
      level of detail (LOD) and any anisotropic filtering. Without anisotropy or a bias, a footprint one
      texel wide selects level 0, and each doubling adds a level.
    </para>
    <para>
      Use it in two cases. In non-uniform control flow, take <function>dFdx</function> and
      <function>dFdy</function> before the branch and pass them in. Where coordinates jump, as after
      <function>fract</function> or at the seam of a panorama, pass the derivatives of the smooth
      coordinates, so that the jump does not draw a line of blurry pixels.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Calling <function>dFdx</function> inside the divergent branch only moves the problem there.
          Compute the gradients while all pixels are still together.
        </para>
      </listitem>
      <listitem>
        <para>
          If you scale the coordinates, for example into an atlas tile, scale the gradients by the same
          factor.
        </para>
      </listitem>
      <listitem>
        <para>
          It is slower than <function>texture</function> and <function>textureLod</function> on many GPUs,
          so keep it for the places that need it.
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
          <row><entry>textureGrad</entry>#newin13#</row>
          <row><entry>textureGrad(gsamplerCubeArray)</entry>#newin40#</row>
          <row><entry>textureGrad(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureGrad</entry>#newines30#</row>
          <row><entry>textureGrad(gsamplerCubeArray)</entry>#extines31newines32#</row>
          <row><entry>textureGrad(gsampler1D, sampler1DShadow, gsampler1DArray, sampler1DArrayShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGradOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
