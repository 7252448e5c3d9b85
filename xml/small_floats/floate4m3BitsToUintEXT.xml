<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floate4m3BitsToUintEXT">
  <info>
    <keywordset>
      <keyword>floate4m3_t</keyword>
      <keyword>fp8</keyword>
      <keyword>float8</keyword>
      <keyword>e4m3</keyword>
      <keyword>bit cast</keyword>
      <keyword>quantization</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floate4m3BitsToUintEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>floate4m3BitsToUintEXT</refname>
    <refname>floate4m3BitsToIntEXT</refname>
    <refname>uintBitsToFloate4m3EXT</refname>
    <refname>intBitsToFloate4m3EXT</refname>
    <refpurpose>the bits of an 8-bit E4M3 float, and the float that some bits stand for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU8Type <function>floate4m3BitsToUintEXT</function></funcdef>
        <paramdef>genFE4M3Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI8Type <function>floate4m3BitsToIntEXT</function></funcdef>
        <paramdef>genFE4M3Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE4M3Type <function>uintBitsToFloate4m3EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE4M3Type <function>intBitsToFloate4m3EXT</function></funcdef>
        <paramdef>genI8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The number whose bits are wanted, or the bits to read as a number.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A <code>floate4m3_t</code> has a sign, 4 bits of exponent with a bias of 7, and 3 of fraction. It
      reaches 448. There is no infinity, and only <code>0x7F</code> and <code>0xFF</code> are NaN. These
      functions move its 8 bits to and from an integer unchanged.
    </para>
    <programlisting><![CDATA[floate4m3_t uintBitsToFloate4m3EXT(uint8_t value) {
    int exponent = int(value) >> 3 & 15, fraction = int(value) & 7;
    float size = exponent == 0 ? ldexp(float(fraction), -9) : ldexp(float(8 + fraction), exponent - 10);
    if (exponent == 15 && fraction == 7) size = uintBitsToFloat(0x7FC00000u);
    return floate4m3_t(int(value) < 128 ? size : -size);
}]]></programlisting>
    <programlisting>intBitsToFloate4m3EXT(value) = uintBitsToFloate4m3EXT(genU8Type(value))
uintBitsToFloate4m3EXT(floate4m3BitsToUintEXT(value)) == value
floate4m3BitsToIntEXT(value) = genI8Type(floate4m3BitsToUintEXT(value))</programlisting>
    <para>
      The vectors are <code>fe4m3vec2</code> to <code>fe4m3vec4</code>. A constructor converts them to and from
      the integers and the floats of 16 bits or more, and they widen to those floats by themselves.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The type has no arithmetic operators, and does not convert to or from <code>bool</code>. It cannot be
          an input or output of a stage.
        </para>
      </listitem>
      <listitem>
        <para>
          A constructor turns a value that is too large into NaN. Use <function>saturatedConvertEXT</function>
          for data that may pass 448.
        </para>
      </listitem>
      <listitem>
        <para>
          The device chooses how a conversion rounds, so it may give either neighbour of a value. The results
          below are rounded to the nearest, with ties to even.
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
          <row><entry>floate4m3BitsToUintEXT</entry>#extin45#</row>
          <row><entry>floate4m3BitsToIntEXT</entry>#extin45#</row>
          <row><entry>uintBitsToFloate4m3EXT</entry>#extin45#</row>
          <row><entry>intBitsToFloate4m3EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floate4m3BitsToUintEXT</entry>#extines32#</row>
          <row><entry>floate4m3BitsToIntEXT</entry>#extines32#</row>
          <row><entry>uintBitsToFloate4m3EXT</entry>#extines32#</row>
          <row><entry>intBitsToFloate4m3EXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floate5m2BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>saturatedConvertEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bfloat16BitsToUintEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
