<?xml version="1.0" encoding="UTF-8"?>
<refentry id="frexp">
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
      <function>frexp</function> writes a number in binary scientific notation. It returns the significand,
      which has the sign of <parameter>x</parameter> and a magnitude from one half up to 1, and stores the
      exponent. Zero gives zero for both. The split is exact, which makes it the tool for shared-exponent
      color formats and for rescaling a long product before it overflows.
    </para>
    <programlisting>ldexp(frexp(x, exp), exp) == x</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The result is undefined if <code>isinf(x) || isnan(x)</code>.</para>
      </listitem>
      <listitem>
        <para>
          The exponent is one more than IEEE 754's, and than the rounded-down <function>log2</function>: 8
          splits into one half and 4.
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
