<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureGradClampARB">
  <info>
    <keywordset>
      <keyword>LOD clamp</keyword>
      <keyword>minimum LOD</keyword>
      <keyword>MinLod</keyword>
      <keyword>explicit derivatives</keyword>
      <keyword>texture streaming</keyword>
      <keyword>SampleGrad with clamp</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureGradClampARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureGradClampARB</refname>
    <refname>textureGradOffsetClampARB</refname>
    <refpurpose>sample with explicit gradients, no finer than a given mipmap level</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradClampARB</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradClampARB</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradClampARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradClampARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureGradOffsetClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture, with its filter and wrap settings.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The position, followed by any layer and reference depth, as for <function>texture</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdx</parameter></term>
        <listitem>
          <para>The change in the position from one pixel to the next in window x.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdy</parameter></term>
        <listitem>
          <para>The same in window y.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lodClamp</parameter></term>
        <listitem>
          <para>The lowest level of detail to use: 2.0 keeps the look-up out of levels 0 and 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>A shift in whole texels, as a constant expression.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureGradClampARB</function> returns a filtered sample as <function>textureGrad</function>
      does, but with a level of detail of at least <parameter>lodClamp</parameter>. It serves a streamed
      texture inside a branch or a loop, where <function>textureClampARB</function> has no derivatives.
      <function>textureGradOffsetClampARB</function> is the same for <function>textureGradOffset</function>.
    </para>
    <para>
      Enable <constant>GL_ARB_sparse_texture_clamp</constant>. Its text gives them to fragment shaders,
      though glslang takes them in any stage. For a 2D sampler with no anisotropic filter and no bias, they
      come to this, though a GPU may approximate the lengths:
    </para>
    <programlisting>float levelOf(vec2 size, vec2 dPdx, vec2 dPdy) {
    return log2(max(length(size * dPdx), length(size * dPdy)));
}

vec4 textureGradClampARB(sampler2D sampler, vec2 P, vec2 dPdx, vec2 dPdy, float lodClamp) {
    float lod = levelOf(vec2(textureSize(sampler, 0)), dPdx, dPdy);
    return textureLod(sampler, P, max(lod, lodClamp));
}

vec4 textureGradOffsetClampARB(sampler2D sampler, vec2 P, vec2 dPdx, vec2 dPdy,
                               const ivec2 offset, float lodClamp) {
    float lod = levelOf(vec2(textureSize(sampler, 0)), dPdx, dPdy);
    return textureLodOffset(sampler, P, max(lod, lodClamp), offset);
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The clamp is a level's number, not a length like the gradients. A larger value is blurrier.
        </para>
      </listitem>
      <listitem>
        <para><parameter>lodClamp</parameter> is the last argument, after any offset.</para>
      </listitem>
      <listitem>
        <para>Rectangle textures have no mipmaps, and so no overload.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureGradClampARB</entry>#extin45#</row>
          <row><entry>textureGradOffsetClampARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureGradClampARB</entry>#neveres#</row>
          <row><entry>textureGradOffsetClampARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureGradClampARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
