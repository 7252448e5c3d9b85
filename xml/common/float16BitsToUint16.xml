<?xml version="1.0" encoding="UTF-8"?>
<refentry id="float16BitsToUint16">
  <info>
    <keywordset>
      <keyword>bit cast</keyword>
      <keyword>fp16</keyword>
      <keyword>half float</keyword>
      <keyword>binary16</keyword>
      <keyword>reinterpret</keyword>
      <keyword>asuint16</keyword>
      <keyword>asint16</keyword>
      <keyword>__half_as_ushort</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>float16BitsToUint16</refentrytitle></refmeta>
  <refnamediv>
    <refname>float16BitsToUint16</refname>
    <refname>float16BitsToInt16</refname>
    <refname>halfBitsToUint16</refname>
    <refname>halfBitsToInt16</refname>
    <refpurpose>reinterpret the bits of a 16-bit float as a 16-bit integer (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU16Type <function>float16BitsToUint16</function></funcdef>
        <paramdef>genF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI16Type <function>float16BitsToInt16</function></funcdef>
        <paramdef>genF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU16Type <function>halfBitsToUint16</function></funcdef>
        <paramdef>genF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI16Type <function>halfBitsToInt16</function></funcdef>
        <paramdef>genF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The half-precision float whose encoding you want.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>float16BitsToUint16</function> returns the bits of each component of
      <parameter>value</parameter> as an unsigned 16-bit integer, and
      <function>float16BitsToInt16</function> as a signed one. The sign is bit 15, an exponent biased by 15
      is in bits 10 to 14, and the fraction is in bits 0 to 9. The names that start with <code>half</code>
      are second names for the same functions.
    </para>
    <para>
      All four need the <code>float16</code> and <code>int16</code> parts of
      <constant>GL_EXT_shader_explicit_arithmetic_types</constant>. The encoding is the one that
      <function>packHalf2x16</function> writes:
    </para>
    <programlisting>float16BitsToUint16(value)[i] = uint16_t(packHalf2x16(vec2(value[i], 0.0)))
float16BitsToInt16(value)[i] = int16_t(packHalf2x16(vec2(value[i], 0.0)))
halfBitsToUint16(value) = float16BitsToUint16(value)
halfBitsToInt16(value) = float16BitsToInt16(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A <code>float</code> is never narrowed implicitly, so <code>1.0</code> is not a valid argument.
          Write <code>1.0hf</code> or <code>float16_t(x)</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          Widening the signed result copies its sign into the upper bits. Use the unsigned form to build a
          larger word.
        </para>
      </listitem>
      <listitem>
        <para>The two zeros compare equal as floats, but have different bits.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>float16BitsToUint16</entry>#extin45#</row>
          <row><entry>float16BitsToInt16</entry>#extin45#</row>
          <row><entry>halfBitsToUint16</entry>#extin45#</row>
          <row><entry>halfBitsToInt16</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>float16BitsToUint16</entry>#extines31#</row>
          <row><entry>float16BitsToInt16</entry>#extines31#</row>
          <row><entry>halfBitsToUint16</entry>#extines31#</row>
          <row><entry>halfBitsToInt16</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>uint16BitsToFloat16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packFloat2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
