<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackUint2x16">
  <info>
    <keywordset>
      <keyword>extract shorts</keyword>
      <keyword>int16</keyword>
      <keyword>ushort</keyword>
      <keyword>split word</keyword>
      <keyword>bit cast</keyword>
      <keyword>LOWORD</keyword>
      <keyword>HIWORD</keyword>
      <keyword>16-bit indices</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackUint2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackUint2x16</refname>
    <refname>unpackInt2x16</refname>
    <refname>unpackUint4x16</refname>
    <refname>unpackInt4x16</refname>
    <refpurpose>split an integer of 32 or 64 bits into two or four 16-bit integers</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>u16vec2 <function>unpackUint2x16</function></funcdef>
        <paramdef>uint <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>i16vec2 <function>unpackInt2x16</function></funcdef>
        <paramdef>int <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>u16vec4 <function>unpackUint4x16</function></funcdef>
        <paramdef>uint64_t <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>i16vec4 <function>unpackInt4x16</function></funcdef>
        <paramdef>int64_t <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The integer to split. Its lowest 16 bits become the first component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return the bits of <parameter>v</parameter> as a vector of 16-bit integers: two from
      32 bits, and four from 64. They do what <function>unpack16</function> does, with the types spelled out
      in the name.
    </para>
    <para>
      The forms for four components need <constant>GL_EXT_shader_explicit_arithmetic_types_int64</constant>.
    </para>
    <programlisting>unpackUint2x16(v)[i] = uint16_t(v >> (16 * i))
unpackInt2x16(v)[i] = int16_t(v >> (16 * i))
unpackUint4x16(v)[i] = uint16_t(v >> (16 * i))
unpackInt4x16(v)[i] = int16_t(v >> (16 * i))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The signed forms read a field of 32768 or more as negative. Use the unsigned ones for indices.
        </para>
      </listitem>
      <listitem>
        <para>
          <function>unpackInt2x16</function> does not take a <code>uint</code>. Convert the word with
          <code>int(...)</code>, which keeps its bits.
        </para>
      </listitem>
      <listitem>
        <para>
          Arithmetic on two components stays at 16 bits, and wraps. Widen them before you multiply.
        </para>
      </listitem>
      <listitem>
        <para>The extensions allow 64-bit integers in ESSL, but glslang 16 refuses their types there.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackUint2x16</entry>#extin45#</row>
          <row><entry>unpackInt2x16</entry>#extin45#</row>
          <row><entry>unpackUint4x16</entry>#extin45#</row>
          <row><entry>unpackInt4x16</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackUint2x16</entry>#extines31#</row>
          <row><entry>unpackInt2x16</entry>#extines31#</row>
          <row><entry>unpackUint4x16</entry>#extines31#</row>
          <row><entry>unpackInt4x16</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packUint2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpack8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
