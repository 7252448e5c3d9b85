<?xml version="1.0" encoding="UTF-8"?>
<refentry id="uint16BitsToFloat16">
  <info>
    <keywordset>
      <keyword>bit cast</keyword>
      <keyword>fp16</keyword>
      <keyword>half float</keyword>
      <keyword>binary16</keyword>
      <keyword>reinterpret</keyword>
      <keyword>asfloat16</keyword>
      <keyword>__ushort_as_half</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>uint16BitsToFloat16</refentrytitle></refmeta>
  <refnamediv>
    <refname>uint16BitsToFloat16</refname>
    <refname>int16BitsToFloat16</refname>
    <refname>uint16BitsToHalf</refname>
    <refname>int16BitsToHalf</refname>
    <refpurpose>reinterpret the bits of a 16-bit integer as a 16-bit float (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genF16Type <function>uint16BitsToFloat16</function></funcdef>
        <paramdef>genU16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genF16Type <function>int16BitsToFloat16</function></funcdef>
        <paramdef>genI16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genF16Type <function>uint16BitsToHalf</function></funcdef>
        <paramdef>genU16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genF16Type <function>int16BitsToHalf</function></funcdef>
        <paramdef>genI16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The encoding: a sign bit, 5 bits of exponent and 10 of fraction.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>uint16BitsToFloat16</function> and <function>int16BitsToFloat16</function> return the
      half-precision float that each component of <parameter>value</parameter> encodes. Use them to read
      halves from integer data, or to spell a constant bit for bit. The names that end in <code>Half</code>
      are second names for the same functions.
    </para>
    <para>
      All four need the <code>float16</code> and <code>int16</code> parts of
      <constant>GL_EXT_shader_explicit_arithmetic_types</constant>. The encoding is the one that
      <function>unpackHalf2x16</function> reads:
    </para>
    <programlisting>uint16BitsToFloat16(value)[i] = float16_t(unpackHalf2x16(uint(value[i])).x)
int16BitsToFloat16(value)[i] = float16_t(unpackHalf2x16(uint(value[i])).x)
uint16BitsToHalf(value) = uint16BitsToFloat16(value)
int16BitsToHalf(value) = int16BitsToFloat16(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bits of an infinity give that infinity, but those of a NaN give an unspecified value. Do not
          carry arbitrary integers in a float.
        </para>
      </listitem>
      <listitem>
        <para>
          The constructor <code>float16_t(value)</code> converts the number, and is not a bit cast.
        </para>
      </listitem>
      <listitem>
        <para>A literal needs the suffix <code>us</code> or <code>s</code> to have 16 bits.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>uint16BitsToFloat16</entry>#extin45#</row>
          <row><entry>int16BitsToFloat16</entry>#extin45#</row>
          <row><entry>uint16BitsToHalf</entry>#extin45#</row>
          <row><entry>int16BitsToHalf</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>uint16BitsToFloat16</entry>#extines31#</row>
          <row><entry>int16BitsToFloat16</entry>#extines31#</row>
          <row><entry>uint16BitsToHalf</entry>#extines31#</row>
          <row><entry>int16BitsToHalf</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>float16BitsToUint16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackFloat2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
