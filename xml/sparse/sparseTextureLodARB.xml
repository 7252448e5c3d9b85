<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTextureLodARB">
  <info>
    <keywordset>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>explicit LOD</keyword>
      <keyword>mip fallback</keyword>
      <keyword>residency code</keyword>
      <keyword>SampleLevel with status</keyword>
      <keyword>texture streaming</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTextureLodARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTextureLodARB</refname>
    <refname>sparseTextureLodOffsetARB</refname>
    <refpurpose>sample a chosen level of a sparse texture, with a residency code</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodOffsetARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodOffsetARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodOffsetARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out float <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTextureLodOffsetARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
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
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The level of detail: 0.0 is the base level, and each step halves the resolution.</para>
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
      <function>sparseTextureLodARB</function> samples as <function>textureLod</function> does, stores the
      result in <parameter>texel</parameter>, and returns a residency code for
      <function>sparseTexelsResidentARB</function>. <function>sparseTextureLodOffsetARB</function> is the
      same for <function>textureLodOffset</function>. They use no derivatives, so a loop can try ever
      coarser levels until one is in memory.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A fractional <parameter>lod</parameter> can blend two levels, and then both must be resident.
        </para>
      </listitem>
      <listitem>
        <para>
          Bound the loop. No level is resident unless the application committed it, not even the smallest.
        </para>
      </listitem>
      <listitem>
        <para>The only shadow sampler that they take is <code>sampler2DShadow</code>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureLodARB</entry>#extin45#</row>
          <row><entry>sparseTextureLodOffsetARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTextureLodARB</entry>#neveres#</row>
          <row><entry>sparseTextureLodOffsetARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureGradARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLevels</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
