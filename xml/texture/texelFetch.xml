<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texelFetch">
  <info>
    <keywordset>
      <keyword>load texel</keyword>
      <keyword>read pixel</keyword>
      <keyword>unfiltered</keyword>
      <keyword>integer coordinates</keyword>
      <keyword>data texture</keyword>
      <keyword>buffer texture</keyword>
      <keyword>MSAA resolve</keyword>
      <keyword>exact texel</keyword>
      <keyword>lookup table</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texelFetch</refentrytitle></refmeta>
  <refnamediv>
    <refname>texelFetch</refname>
    <refpurpose>read one texel by integer coordinates, with no filtering</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsamplerBuffer <parameter>sampler</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler2DMS <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texelFetch</function></funcdef>
        <paramdef>gsampler2DMSArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture. There is no form for cube maps or shadow samplers.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The texel's column, row and slice or layer, counted from zero in the chosen level.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level, counted from the base level. Usually 0.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>Which sample of a multisample texel to read, from zero.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texelFetch</function> returns the single texel at the integer coordinates
      <parameter>P</parameter>, as if the texture were an array. Nothing is filtered or wrapped, and no
      derivatives are needed. Use it for data tables, for a full-screen pass whose input matches its output
      pixel for pixel, and for buffer and multisample textures, which cannot be sampled any other way.
    </para>
    <para>The format still applies: an 8-bit normalized texel arrives as floats from 0 to 1.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Outside the texture, or at a level that does not exist, the result is undefined in OpenGL unless
          robust access is on. WebGL 2 returns zero. Clamp <parameter>P</parameter> to the bounds from
          <function>textureSize</function>.
        </para>
      </listitem>
      <listitem>
        <para>Coordinates shrink with the level: base texel (8, 8) lies under texel (2, 2) of level 2.</para>
      </listitem>
      <listitem>
        <para>
          In OpenGL the texture must still be complete, although no filter is used. If it lacks some of its
          mip levels, change the minification filter from the default, lower its maximum level, or allocate
          it with <code>glTexStorage2D</code>.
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
          <row><entry>texelFetch</entry>#newin13#</row>
          <row><entry>texelFetch(gsampler2DRect, gsamplerBuffer)</entry>#newin14#</row>
          <row><entry>texelFetch(gsampler2DMS, gsampler2DMSArray)</entry>#newin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texelFetch</entry>#newines30#</row>
          <row><entry>texelFetch(gsampler1D, gsampler1DArray, gsampler2DRect)</entry>#neveres#</row>
          <row><entry>texelFetch(gsamplerBuffer, gsampler2DMSArray)</entry>#extines31newines32#</row>
          <row><entry>texelFetch(gsampler2DMS)</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texelFetchOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
