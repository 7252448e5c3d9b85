<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floate5m2BitsToUintEXT">
  <info>
    <keywordset>
      <keyword>floate5m2_t</keyword>
      <keyword>fp8</keyword>
      <keyword>float8</keyword>
      <keyword>bf8</keyword>
      <keyword>e5m2</keyword>
      <keyword>bit cast</keyword>
      <keyword>quantization</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floate5m2BitsToUintEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>floate5m2BitsToUintEXT</refname>
    <refname>floate5m2BitsToIntEXT</refname>
    <refname>uintBitsToFloate5m2EXT</refname>
    <refname>intBitsToFloate5m2EXT</refname>
    <refpurpose>the bits of an 8-bit E5M2 float, and the float that some bits stand for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU8Type <function>floate5m2BitsToUintEXT</function></funcdef>
        <paramdef>genFE5M2Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI8Type <function>floate5m2BitsToIntEXT</function></funcdef>
        <paramdef>genFE5M2Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE5M2Type <function>uintBitsToFloate5m2EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE5M2Type <function>intBitsToFloate5m2EXT</function></funcdef>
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
      A <code>floate5m2_t</code> is the upper half of a <code>float16_t</code>: the sign, 5 bits of exponent
      and 2 of fraction. It reaches 57344, and has infinities and NaN. These functions move its 8 bits to and
      from an integer unchanged.
    </para>
    <programlisting><![CDATA[floate5m2BitsToUintEXT(value) = genU8Type(float16BitsToUint16(genF16Type(value)) >> 8)
floate5m2BitsToIntEXT(value) = genI8Type(floate5m2BitsToUintEXT(value))
uintBitsToFloate5m2EXT(value) = T(uint16BitsToFloat16(genU16Type(value) << 8))
intBitsToFloate5m2EXT(value) = uintBitsToFloate5m2EXT(genU8Type(value))]]></programlisting>
    <para>
      The vectors are <code>fe5m2vec2</code> to <code>fe5m2vec4</code>. A constructor converts them to and from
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
          There are only four values from one power of two to the next. Where range matters less than that,
          use <code>floate4m3_t</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          A constructor turns a value that is too large into an infinity.
          <function>saturatedConvertEXT</function> does not.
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
          <row><entry>floate5m2BitsToUintEXT</entry>#extin45#</row>
          <row><entry>floate5m2BitsToIntEXT</entry>#extin45#</row>
          <row><entry>uintBitsToFloate5m2EXT</entry>#extin45#</row>
          <row><entry>intBitsToFloate5m2EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floate5m2BitsToUintEXT</entry>#extines32#</row>
          <row><entry>floate5m2BitsToIntEXT</entry>#extines32#</row>
          <row><entry>uintBitsToFloate5m2EXT</entry>#extines32#</row>
          <row><entry>intBitsToFloate5m2EXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floate4m3BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>saturatedConvertEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>float16BitsToUint16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
