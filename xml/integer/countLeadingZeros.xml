<?xml version="1.0" encoding="UTF-8"?>
<refentry id="countLeadingZeros">
  <info>
    <keywordset>
      <keyword>clz</keyword>
      <keyword>ctz</keyword>
      <keyword>lzcnt</keyword>
      <keyword>tzcnt</keyword>
      <keyword>leading zeros</keyword>
      <keyword>trailing zeros</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>countLeadingZeros</refentrytitle></refmeta>
  <refnamediv>
    <refname>countLeadingZeros</refname>
    <refname>countTrailingZeros</refname>
    <refpurpose>count the zero bits above the highest one, or below the lowest</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genUType <function>countLeadingZeros</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genUType <function>countTrailingZeros</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The bits to look at.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>countLeadingZeros</function> counts zero bits from the top of <parameter>value</parameter>
      down to its first one, and <function>countTrailingZeros</function> counts them from the bottom up. For
      zero both return 32, where <function>findMSB</function> and <function>findLSB</function> return −1.
    </para>
    <programlisting>countLeadingZeros(value) = T(31 - findMSB(value))
countTrailingZeros(value) = min(T(findLSB(value)), T(32))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>A shift by 32 is undefined, so test for zero before you shift by the count.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>countLeadingZeros</entry>#extin13#</row>
          <row><entry>countTrailingZeros</entry>#extin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>countLeadingZeros</entry>#extines30#</row>
          <row><entry>countTrailingZeros</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
