<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseImageLoadARB">
  <info>
    <keywordset>
      <keyword>sparse image</keyword>
      <keyword>tiled resources</keyword>
      <keyword>storage image</keyword>
      <keyword>UAV</keyword>
      <keyword>RWTexture Load with status</keyword>
      <keyword>residency code</keyword>
      <keyword>sparse volume</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseImageLoadARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseImageLoadARB</refname>
    <refpurpose>load one texel of a sparse image, with a residency code</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadARB</function></funcdef>
        <paramdef>gimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>The image, bound to one level of a texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The texel's integer coordinates, followed by any layer or face, as for
            <function>imageLoad</function>.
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
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>Which sample of a multisample image to read.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sparseImageLoadARB</function> reads one texel as <function>imageLoad</function> does, stores
      it in <parameter>texel</parameter>, and returns a residency code for
      <function>sparseTexelsResidentARB</function>. A simulation on a sparse grid can use it to skip the
      cells that have no memory.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Stores and atomics have no sparse form. In OpenGL, one that falls on a missing page is dropped in
          silence, so load first if you need to know.
        </para>
      </listitem>
      <listitem>
        <para>
          The rules for the image's format are those of <function>imageLoad</function>, and it must not be
          <code>writeonly</code>.
        </para>
      </listitem>
      <listitem>
        <para>There is no form for 1D or buffer images.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseImageLoadARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseImageLoadARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTexelsResidentARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTexelFetchARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
