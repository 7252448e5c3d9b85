<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTextureGatherARB">
  <info>
    <keywordset>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>gather4</keyword>
      <keyword>virtual shadow map</keyword>
      <keyword>residency code</keyword>
      <keyword>Gather with status</keyword>
      <keyword>PCF</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTextureGatherARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTextureGatherARB</refname>
    <refname>sparseTextureGatherOffsetARB</refname>
    <refname>sparseTextureGatherOffsetsARB</refname>
    <refpurpose>gather four texels of a sparse texture, with a residency code</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherARB</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetsARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2[4] <parameter>offsets</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetsARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2[4] <parameter>offsets</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetsARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2[4] <parameter>offsets</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
        <paramdef>[const int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetsARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>const ivec2[4] <parameter>offsets</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetsARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>const ivec2[4] <parameter>offsets</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureGatherOffsetsARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>const ivec2[4] <parameter>offsets</parameter></paramdef>
        <paramdef>out vec4 <parameter>texel</parameter></paramdef>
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
          <para>The position, followed by the layer for an array.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>texel</parameter></term>
        <listitem>
          <para>
            Receives one value from each of the four texels, in the order of
            <function>textureGather</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>comp</parameter></term>
        <listitem>
          <para>The channel, as a constant expression from 0 (red, the default) to 3 (alpha).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>refZ</parameter></term>
        <listitem>
          <para>The depth that a shadow sampler tests each texel against.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>A shift in whole texels. It need not be constant.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offsets</parameter></term>
        <listitem>
          <para>Four constant shifts, one for each component of the result.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sparseTextureGatherARB</function> reads a 2 by 2 block as <function>textureGather</function>
      does, stores the four values in <parameter>texel</parameter>, and returns a residency code for
      <function>sparseTexelsResidentARB</function>. The other two are the same for
      <function>textureGatherOffset</function> and <function>textureGatherOffsets</function>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          One code covers all four texels. At the edge of a page, it does not say which of them are good.
        </para>
      </listitem>
      <listitem>
        <para>
          <parameter>comp</parameter> comes after <parameter>texel</parameter>, but
          <parameter>refZ</parameter> comes before it.
        </para>
      </listitem>
      <listitem>
        <para>
          Only the base level is gathered, and in a streamed texture that is the level most often missing.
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
          <row><entry>sparseTextureGatherARB</entry>#extin45#</row>
          <row><entry>sparseTextureGatherOffsetARB</entry>#extin45#</row>
          <row><entry>sparseTextureGatherOffsetsARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureGatherARB</entry>#neveres#</row>
          <row><entry>sparseTextureGatherOffsetARB</entry>#neveres#</row>
          <row><entry>sparseTextureGatherOffsetsARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGather</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGatherOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGatherOffsets</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
