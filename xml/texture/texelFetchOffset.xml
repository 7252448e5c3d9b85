<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texelFetchOffset">
  <info>
    <keywordset>
      <keyword>load with offset</keyword>
      <keyword>neighbor texel</keyword>
      <keyword>adjacent pixel</keyword>
      <keyword>unfiltered</keyword>
      <keyword>stencil</keyword>
      <keyword>convolution kernel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texelFetchOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>texelFetchOffset</refname>
    <refpurpose>read one unfiltered texel at a constant offset from integer coordinates</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetchOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetchOffset</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetchOffset</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>ivec3 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetchOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetchOffset</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetchOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture. Buffer and multisample textures have no offset form.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The texel to start from. For an array, the last component is the layer, which is not shifted.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level to read.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            A constant expression added to <parameter>P</parameter>, no lower than
            <varname>gl_MinProgramTexelOffset</varname> and no higher than
            <varname>gl_MaxProgramTexelOffset</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texelFetchOffset</function> returns the unfiltered texel at the integer coordinates
      <code>P + offset</code>. It suits a stencil: one center, and a fixed step for each tap. It reads the
      same texel as adding the step yourself, but lets the GPU fold the addition into the fetch.
    </para>
    <programlisting>texelFetchOffset(gsampler2D sampler, ivec2 P, int lod, ivec2 offset) =
    texelFetch(sampler, P + offset, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The wrap mode is ignored, so on the border some taps fall outside the texture, where the result is
          undefined. Where the stencil may touch an edge, use <function>texelFetch</function> with clamped
          coordinates.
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
          <row><entry>texelFetchOffset</entry>#newin13#</row>
          <row><entry>texelFetchOffset(gsampler2DRect)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texelFetchOffset</entry>#newines30#</row>
          <row><entry>texelFetchOffset(gsampler1D, gsampler1DArray, gsampler2DRect)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGatherOffsets</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
