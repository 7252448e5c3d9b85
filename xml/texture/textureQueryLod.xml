<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureQueryLod">
  <info>
    <keywordset>
      <keyword>LOD</keyword>
      <keyword>mip level</keyword>
      <keyword>CalculateLevelOfDetail</keyword>
      <keyword>texel density</keyword>
      <keyword>texture streaming</keyword>
      <keyword>feedback</keyword>
      <keyword>mipmap debugging</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureQueryLod</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureQueryLod</refname>
    <refname>textureQueryLOD</refname>
    <refpurpose>the mipmap level and level of detail that a texture look-up would use</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLod</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>textureQueryLOD</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture whose size and filter settings decide the answer.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The position alone, with no layer and no reference depth. What matters is how fast it changes
            between pixels.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureQueryLod</function> returns the mip level that <function>texture</function> would
      read at <parameter>P</parameter>, and the level of detail that it would compute. It reads no texel.
      Use it to request pages of a streamed texture, to fade out detail with distance, or to paint mip
      levels for debugging.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Result</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row><entry><code>.x</code></entry><entry>The level that would be read, counted from the base level and clamped to those available. It has a fraction when two levels would be blended</entry></row>
          <row><entry><code>.y</code></entry><entry>The level of detail before clamping. It is negative when the texture is magnified</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Before GLSL 4.00, <constant>GL_ARB_texture_query_lod</constant> has it with capitals:</para>
    <programlisting>textureQueryLOD(sampler, P) = textureQueryLod(sampler, P)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It depends on derivatives, so it needs uniform control flow.</para>
      </listitem>
      <listitem>
        <para>
          With a minification filter that uses no mipmaps, <code>.x</code> is always zero. Read
          <code>.y</code> to learn what was wanted. An incomplete texture makes both meaningless.
        </para>
      </listitem>
      <listitem>
        <para>GPUs approximate the footprint in different ways. Expect their fractions to differ.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureQueryLod</entry>#newin40#</row>
          <row><entry>textureQueryLOD</entry>#extin13#</row>
          <row><entry>textureQueryLOD(gsamplerCubeArray, samplerCubeArrayShadow)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureQueryLod</entry>#neveres#</row>
          <row><entry>textureQueryLOD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLevels</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidth</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
