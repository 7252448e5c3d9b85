<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureLod">
  <info>
    <keywordset>
      <keyword>explicit LOD</keyword>
      <keyword>level of detail</keyword>
      <keyword>mip level</keyword>
      <keyword>SampleLevel</keyword>
      <keyword>tex2Dlod</keyword>
      <keyword>trilinear filtering</keyword>
      <keyword>vertex texture fetch</keyword>
      <keyword>prefiltered environment map</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureLod</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureLod</refname>
    <refpurpose>sample a texture at a mipmap level that you choose</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureLod</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureLod</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLod</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureLod</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>
            The texture. Rectangle, buffer and multisample textures have no mip levels, and so no overload.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The position, followed by any layer and reference depth, laid out as for
            <function>texture</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>
            The level of detail: 0.0 is the base level, and each step halves the resolution. A fraction
            blends two levels if the sampler filters between mipmaps.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureLod</function> returns the filtered value of a texture at <parameter>P</parameter>,
      at the level of detail <parameter>lod</parameter>. It does not look at neighboring pixels, so it means
      the same in every stage and inside any branch. Use it for displacement in a vertex shader, look-ups in
      a ray-marching loop, and textures whose levels hold different data, such as a reflection map
      prefiltered by roughness.
    </para>
    <para>
      A bias set on the sampler is still added. The level is then clamped to the range that the texture and
      sampler allow, so a very large <parameter>lod</parameter> reads the smallest level.
    </para>
    <para>
      Here it is from <function>texelFetch</function>, for a <code>sampler2D</code> that filters trilinearly,
      clamps to its edge and has no bias. A GPU rounds the weights, often to 8 bits.
    </para>
    <programlisting>vec4 bilinear(sampler2D sampler, vec2 P, int level) {
    ivec2 size = textureSize(sampler, level);
    vec2 at = P * vec2(size) - 0.5;  // texel centers are now whole numbers
    ivec2 low = clamp(ivec2(floor(at)), ivec2(0), size - 1);
    ivec2 high = clamp(ivec2(floor(at)) + 1, ivec2(0), size - 1);
    vec4 lowRow = mix(texelFetch(sampler, low, level),
                      texelFetch(sampler, ivec2(high.x, low.y), level), fract(at.x));
    vec4 highRow = mix(texelFetch(sampler, ivec2(low.x, high.y), level),
                       texelFetch(sampler, high, level), fract(at.x));
    return mix(lowRow, highRow, fract(at.y));
}

vec4 textureLod(sampler2D sampler, vec2 P, float lod) {
    float level = clamp(lod, 0.0, float(textureQueryLevels(sampler) - 1));
    return mix(bilinear(sampler, P, int(level)), bilinear(sampler, P, int(ceil(level))), fract(level));
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a minification filter of plain <constant>GL_LINEAR</constant> or
          <constant>GL_NEAREST</constant>, only the base level is ever read, whatever you pass.
        </para>
      </listitem>
      <listitem>
        <para>
          You lose anisotropic filtering, and level 0.0 on a distant surface shimmers. For surface textures
          inside a branch, prefer <function>textureGrad</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          Core GLSL has no overload for <code>sampler2DArrayShadow</code> or <code>samplerCubeShadow</code>.
          Enable <constant>GL_EXT_texture_shadow_lod</constant>, or call <function>textureGrad</function>
          with zero gradients to read their base level.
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
          <row><entry>textureLod</entry>#newin13#</row>
          <row><entry>textureLod(gsamplerCubeArray)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureLod</entry>#newines30#</row>
          <row><entry>textureLod(gsamplerCubeArray)</entry>#extines31newines32#</row>
          <row><entry>textureLod(gsampler1D, sampler1DShadow, gsampler1DArray, sampler1DArrayShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLevels</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLodOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
