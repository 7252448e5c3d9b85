<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTexelFetchARB">
  <info>
    <keywordset>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>unfiltered read</keyword>
      <keyword>sparse voxels</keyword>
      <keyword>residency code</keyword>
      <keyword>Load with status</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTexelFetchARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTexelFetchARB</refname>
    <refname>sparseTexelFetchOffsetARB</refname>
    <refpurpose>read one texel of a sparse texture, with a residency code</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchARB</function></funcdef>
        <paramdef>gsampler2DMS <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchARB</function></funcdef>
        <paramdef>gsampler2DMSArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchOffsetARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchOffsetARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchOffsetARB</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseTexelFetchOffsetARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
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
          <para>The texture. Its filter and wrap settings are not applied.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The texel's integer coordinates, followed by the layer for an array.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level, counted from the base level.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>texel</parameter></term>
        <listitem>
          <para>Receives the result of the look-up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>Which sample of a multisample texture to read.</para>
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
      <function>sparseTexelFetchARB</function> reads one texel as <function>texelFetch</function> does,
      stores it in <parameter>texel</parameter>, and returns a residency code for
      <function>sparseTexelsResidentARB</function>. As nothing is filtered, the code speaks of exactly that
      texel, and tells a stored zero from a missing page. <function>sparseTexelFetchOffsetARB</function>
      adds a constant to the coordinates first.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The code is no bounds check. Keep <parameter>P</parameter> and <parameter>lod</parameter> inside
          the texture, as for <function>texelFetch</function>.
        </para>
      </listitem>
      <listitem>
        <para>Resident means that the page has memory, not that anything has been uploaded to it.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTexelFetchARB</entry>#extin45#</row>
          <row><entry>sparseTexelFetchOffsetARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTexelFetchARB</entry>#neveres#</row>
          <row><entry>sparseTexelFetchOffsetARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseImageLoadARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
