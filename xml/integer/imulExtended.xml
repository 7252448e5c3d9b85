<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imulExtended">
  <info>
    <keywordset>
      <keyword>signed mulhi</keyword>
      <keyword>multiply high</keyword>
      <keyword>wide multiply</keyword>
      <keyword>64-bit multiply</keyword>
      <keyword>fixed point</keyword>
      <keyword>multiplication overflow</keyword>
      <keyword>__mulhi</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imulExtended</refentrytitle></refmeta>
  <refnamediv>
    <refname>imulExtended</refname>
    <refpurpose>full 64-bit product of two signed 32-bit integers</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>imulExtended</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
        <paramdef>out genIType <parameter>msb</parameter></paramdef>
        <paramdef>out genIType <parameter>lsb</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The signed factors.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>msb</parameter></term>
        <listitem>
          <para>Receives bits 32 to 63 of the product, which include its sign.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lsb</parameter></term>
        <listitem>
          <para>Receives bits 0 to 31.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imulExtended</function> multiplies two signed 32-bit integers and stores the whole 64-bit
      two's complement product, the high word in <parameter>msb</parameter> and the low word in
      <parameter>lsb</parameter>. It returns nothing. Fixed-point arithmetic needs it, because the bits that
      you want straddle both. The high word is that of the unsigned product, corrected for each negative
      factor:
    </para>
    <programlisting><![CDATA[void imulExtended(genIType x, genIType y, out genIType msb, out genIType lsb) {
    genUType high, low;
    umulExtended(genUType(x), genUType(y), high, low);
    msb = genIType(high) - ((x >> 31) & y) - ((y >> 31) & x);
    lsb = genIType(low);
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The top bit of <parameter>lsb</parameter> is an ordinary digit, although its type treats it as a
          sign. Convert it to unsigned before shifting it right.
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
          <row><entry>imulExtended</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imulExtended</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>umulExtended</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uaddCarry</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
