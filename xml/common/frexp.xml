<?xml version="1.0" encoding="UTF-8"?>
<refentry id="frexp">
  <info>
    <keywordset>
      <keyword>mantissa</keyword>
      <keyword>significand</keyword>
      <keyword>extract exponent</keyword>
      <keyword>decompose float</keyword>
      <keyword>scientific notation</keyword>
      <keyword>shared exponent</keyword>
      <keyword>ilogb</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>frexp</refentrytitle></refmeta>
  <refnamediv>
    <refname>frexp</refname>
    <refpurpose>split a float into a significand (mantissa) and a power of two</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>frexp</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>out genIType <parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>frexp</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>out genIType <parameter>exp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number to split.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>exp</parameter></term>
        <listitem>
          <para>Receives the exponent of two, as an integer.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>frexp</function> returns the significand (mantissa) of <parameter>x</parameter>, and stores
      its binary exponent in <parameter>exp</parameter>. The significand has the sign of
      <parameter>x</parameter> and a magnitude of at least one half and less than 1. Zero gives zero for
      both. The split is exact, except that a subnormal number may be taken for zero. That makes it the tool
      for shared-exponent color formats and for rescaling a long product before it overflows.
    </para>
    <programlisting><![CDATA[ldexp(frexp(x, exp), exp) == x
0.5 <= abs(frexp(x, exp)) < 1.0    if x != 0.0
(frexp(x, exp), exp) == genIType(0)    if x == 0.0]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The result is undefined if <code>isinf(x) || isnan(x)</code>.</para>
      </listitem>
      <listitem>
        <para>
          The exponent is one more than IEEE 754's, and than the rounded-down <function>log2</function> of
          the magnitude: 8 splits into one half and 4.
        </para>
      </listitem>
      <listitem>
        <para>
          The range given here is that of C. The specification writes it with 1 included, so clamp a table
          index that you derive from the significand.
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
          <row><entry>frexp(genType)</entry>#newin40#</row>
          <row><entry>frexp(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>frexp(genType)</entry>#newines31#</row>
          <row><entry>frexp(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>modf</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
