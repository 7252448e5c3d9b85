<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTextureClampARB">
  <info>
    <keywordset>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>LOD clamp</keyword>
      <keyword>minimum LOD</keyword>
      <keyword>MinLod</keyword>
      <keyword>residency map</keyword>
      <keyword>residency code</keyword>
      <keyword>texture streaming</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTextureClampARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTextureClampARB</refname>
    <refname>sparseTextureOffsetClampARB</refname>
    <refname>sparseTextureGradClampARB</refname>
    <refname>sparseTextureGradOffsetClampARB</refname>
    <refpurpose>sample a sparse texture no finer than a given level, with a residency code</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureClampARB</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>compare</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradClampARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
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
        <term><parameter>lodClamp</parameter></term>
        <listitem>
          <para>The lowest level of detail to use: 2.0 keeps the look-up out of levels 0 and 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>texel</parameter></term>
        <listitem>
          <para>Receives the result of the look-up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the level of detail. {catalog:stages sparseTextureClampARB.bias} shaders only.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>compare</parameter></term>
        <listitem>
          <para>The reference depth for a <code>samplerCubeArrayShadow</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>A shift in whole texels, as a constant expression.</para>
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
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sparseTextureClampARB</function> samples as <function>textureClampARB</function> does, with
      a level of detail of at least <parameter>lodClamp</parameter>. It stores the result in
      <parameter>texel</parameter>, and returns a residency code for
      <function>sparseTexelsResidentARB</function>. The clamp keeps the look-up out of levels that you know
      to be missing, and the code catches the rest. The <code>Offset</code> forms shift the position, and
      the <code>Grad</code> forms take gradients.
    </para>
    <para>
      Enable <constant>GL_ARB_sparse_texture_clamp</constant>, and
      <constant>GL_ARB_sparse_texture2</constant> for the test of the code. The extension's text gives all
      four to fragment shaders. glslang takes the <code>Grad</code> forms in any stage.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <parameter>lodClamp</parameter> comes before <parameter>texel</parameter>, and
          <parameter>bias</parameter> after it.
        </para>
      </listitem>
      <listitem>
        <para>The clamp is a lower bound on the level's number, so a larger value is blurrier.</para>
      </listitem>
      <listitem>
        <para>
          The filter reaches across the edges of pages. A map of resident levels must allow for each page's
          neighbors.
        </para>
      </listitem>
      <listitem>
        <para>
          The forms without <code>Grad</code> need uniform control flow, so do not retry with them in a
          branch on the code.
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
          <row><entry>sparseTextureClampARB</entry>#extin45#</row>
          <row><entry>sparseTextureOffsetClampARB</entry>#extin45#</row>
          <row><entry>sparseTextureGradClampARB</entry>#extin45#</row>
          <row><entry>sparseTextureGradOffsetClampARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureClampARB</entry>#neveres#</row>
          <row><entry>sparseTextureOffsetClampARB</entry>#neveres#</row>
          <row><entry>sparseTextureGradClampARB</entry>#neveres#</row>
          <row><entry>sparseTextureGradOffsetClampARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGradClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
