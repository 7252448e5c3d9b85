<?xml version="1.0" encoding="UTF-8"?>
<refentry id="roundEven">
  <info>
    <keywordset>
      <keyword>banker's rounding</keyword>
      <keyword>round half to even</keyword>
      <keyword>ties to even</keyword>
      <keyword>rint</keyword>
      <keyword>nearbyint</keyword>
      <keyword>unbiased rounding</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>roundEven</refentrytitle></refmeta>
  <refnamediv>
    <refname>roundEven</refname>
    <refpurpose>round to the nearest whole number, with ties to even (banker's rounding)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>roundEven</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>roundEven</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to round, ties included.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>roundEven</function> returns the whole number nearest to <parameter>x</parameter>, and the
      even one when two are equally near. This is banker's rounding: 1.5 and 2.5 both give 2. Successive
      ties go down and up in turn, so evenly spread values gain no bias, and unlike
      <function>round</function> it leaves the driver no choice.
    </para>
    <programlisting><![CDATA[roundEven(x)[i] =
    fract(x[i]) > 0.5 || (fract(x[i]) == 0.5 && mod(floor(x[i]), 2.0) == 1.0)
    ? ceil(x[i]) : floor(x[i])]]></programlisting>
    <para>
      It matches <function>round</function> in HLSL and WGSL, and <code>rint</code> in C under the default
      rounding mode.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A run of exact halves, such as pixel centers, lands on even numbers only, in pairs. Odd columns
          are never hit.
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
          <row><entry>roundEven(genType)</entry>#newin13#</row>
          <row><entry>roundEven(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>roundEven(genType)</entry>#newines30#</row>
          <row><entry>roundEven(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>round</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>trunc</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
