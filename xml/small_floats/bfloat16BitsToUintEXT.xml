<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bfloat16BitsToUintEXT">
  <info>
    <keywordset>
      <keyword>bfloat16_t</keyword>
      <keyword>bf16</keyword>
      <keyword>brain float</keyword>
      <keyword>e8m7</keyword>
      <keyword>bit cast</keyword>
      <keyword>reinterpret</keyword>
      <keyword>machine learning</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>bfloat16BitsToUintEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>bfloat16BitsToUintEXT</refname>
    <refname>bfloat16BitsToIntEXT</refname>
    <refname>uintBitsToBFloat16EXT</refname>
    <refname>intBitsToBFloat16EXT</refname>
    <refpurpose>the bits of a bfloat16, and the bfloat16 that some bits stand for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU16Type <function>bfloat16BitsToUintEXT</function></funcdef>
        <paramdef>genBF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI16Type <function>bfloat16BitsToIntEXT</function></funcdef>
        <paramdef>genBF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genBF16Type <function>uintBitsToBFloat16EXT</function></funcdef>
        <paramdef>genU16Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genBF16Type <function>intBitsToBFloat16EXT</function></funcdef>
        <paramdef>genI16Type <parameter>value</parameter></paramdef>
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
      A <code>bfloat16_t</code> is the upper half of a <code>float</code>: the sign, all 8 bits of exponent,
      and 7 of fraction. It has the range of a <code>float</code> and two to three decimal digits. These
      functions move its 16 bits to and from an integer unchanged.
    </para>
    <programlisting><![CDATA[bfloat16BitsToUintEXT(value) = genU16Type(floatBitsToUint(genFType(value)) >> 16)
bfloat16BitsToIntEXT(value) = genI16Type(bfloat16BitsToUintEXT(value))
uintBitsToBFloat16EXT(value) = T(uintBitsToFloat(genUType(value) << 16))
intBitsToBFloat16EXT(value) = uintBitsToBFloat16EXT(genU16Type(value))]]></programlisting>
    <para>
      The vectors are <code>bf16vec2</code> to <code>bf16vec4</code>. A constructor converts them to and from
      the integers and the other floats of 16 bits or more, and they widen to <code>float</code> and
      <code>double</code> by themselves. <function>dot</function> takes them, and a cooperative matrix can be
      made of <code>bfloat16_t</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The type has no arithmetic operators. Convert to <code>float</code>, compute, and convert back.
        </para>
      </listitem>
      <listitem>
        <para>Not every integer above 256 can be held.</para>
      </listitem>
      <listitem>
        <para>
          It cannot be an input or output of a stage, and does not convert to or from <code>bool</code>.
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
          <row><entry>bfloat16BitsToUintEXT</entry>#extin45#</row>
          <row><entry>bfloat16BitsToIntEXT</entry>#extin45#</row>
          <row><entry>uintBitsToBFloat16EXT</entry>#extin45#</row>
          <row><entry>intBitsToBFloat16EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bfloat16BitsToUintEXT</entry>#extines32#</row>
          <row><entry>bfloat16BitsToIntEXT</entry>#extines32#</row>
          <row><entry>uintBitsToBFloat16EXT</entry>#extines32#</row>
          <row><entry>intBitsToBFloat16EXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>float16BitsToUint16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floate4m3BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
