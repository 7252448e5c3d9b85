<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTextureGradARB">
  <info>
    <keywordset>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>explicit derivatives</keyword>
      <keyword>anisotropic filtering</keyword>
      <keyword>residency code</keyword>
      <keyword>SampleGrad with status</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTextureGradARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTextureGradARB</refname>
    <refname>sparseTextureGradOffsetARB</refname>
    <refpurpose>sample a sparse texture with explicit gradients, with a residency code</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGradOffsetARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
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
        <term><parameter>texel</parameter></term>
        <listitem>
          <para>Receives the result of the look-up.</para>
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
      <function>sparseTextureGradARB</function> samples as <function>textureGrad</function> does, stores the
      result in <parameter>texel</parameter>, and returns a residency code for
      <function>sparseTexelsResidentARB</function>. <function>sparseTextureGradOffsetARB</function> is the
      same for <function>textureGradOffset</function>. Doubling both gradients raises the level of detail by
      one and keeps the shape of the footprint, so a retry can still be filtered anisotropically.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Take the gradients before any branch or loop that depends on a code.</para>
      </listitem>
      <listitem>
        <para>
          An anisotropic footprint is long. It can reach a missing page although the one under
          <parameter>P</parameter> is resident.
        </para>
      </listitem>
      <listitem>
        <para>Cube maps have no <code>Offset</code> form.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureGradARB</entry>#extin45#</row>
          <row><entry>sparseTextureGradOffsetARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureGradARB</entry>#neveres#</row>
          <row><entry>sparseTextureGradOffsetARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureGradClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureLodARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
