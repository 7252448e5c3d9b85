<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTextureARB">
  <info>
    <keywordset>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>virtual texturing</keyword>
      <keyword>megatexture</keyword>
      <keyword>partially resident texture</keyword>
      <keyword>residency code</keyword>
      <keyword>Sample with status</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTextureARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTextureARB</refname>
    <refname>sparseTextureOffsetARB</refname>
    <refpurpose>sample a sparse texture, and learn whether its texels were resident</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureARB</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>compare</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureOffsetARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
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
        <term><parameter>texel</parameter></term>
        <listitem>
          <para>Receives the result of the look-up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the level of detail. {catalog:stages sparseTextureARB.bias} shaders only.</para>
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
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sparseTextureARB</function> samples as <function>texture</function> does, stores the result
      in <parameter>texel</parameter>, and returns a residency code.
      <function>sparseTexelsResidentARB</function> tells from the code whether all the texels had memory
      behind them. <function>sparseTextureOffsetARB</function> is the same for
      <function>textureOffset</function>.
    </para>
    <para>
      Enable <constant>GL_ARB_sparse_texture2</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The return value is not the color. It is an <code>int</code>, which GLSL converts to a
          <code>float</code> with no complaint.
        </para>
      </listitem>
      <listitem>
        <para>
          In OpenGL a missing texel reads as if its memory held zeros, and is filtered with the rest. Vulkan
          promises zeros only with <code>residencyNonResidentStrict</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          A branch on the code can split a quad. For a second try inside it, use
          <function>sparseTextureLodARB</function> or <function>sparseTextureGradARB</function>.
        </para>
      </listitem>
      <listitem>
        <para>There are no 1D or projective forms. Do the divide yourself.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureARB</entry>#extin45#</row>
          <row><entry>sparseTextureOffsetARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureARB</entry>#neveres#</row>
          <row><entry>sparseTextureOffsetARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureLodARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
