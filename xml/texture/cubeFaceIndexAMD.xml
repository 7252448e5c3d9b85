<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cubeFaceIndexAMD">
  <info>
    <keywordset>
      <keyword>cube map face</keyword>
      <keyword>major axis</keyword>
      <keyword>direction to uv</keyword>
      <keyword>cube atlas</keyword>
      <keyword>point light shadow</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>cubeFaceIndexAMD</refentrytitle></refmeta>
  <refnamediv>
    <refname>cubeFaceIndexAMD</refname>
    <refname>cubeFaceCoordAMD</refname>
    <refpurpose>the face of a cube map that a direction points at, and the place on that face</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>cubeFaceIndexAMD</function></funcdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>cubeFaceCoordAMD</function></funcdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>A direction from the middle of the cube. Its length does not matter.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These do the first step of a cube map look-up, with no texture. <function>cubeFaceIndexAMD</function>
      returns the face, from 0 to 5 in the order +X, −X, +Y, −Y, +Z, −Z. <function>cubeFaceCoordAMD</function>
      returns the 2D texture coordinates on it. Use them to keep a cube's faces in an array or an atlas, or to
      write to the texel that a direction reads.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The face is a <code>float</code>, which suits the layer of a <code>sampler2DArray</code>.</para>
      </listitem>
      <listitem>
        <para>
          A 2D look-up does not filter across the edges of a face, and the coordinates jump there, so their
          derivatives choose the wrong level.
        </para>
      </listitem>
      <listitem>
        <para>The zero vector has no face.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>cubeFaceIndexAMD</entry>#extin45#</row>
          <row><entry>cubeFaceCoordAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>cubeFaceIndexAMD</entry>#neveres#</row>
          <row><entry>cubeFaceCoordAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
