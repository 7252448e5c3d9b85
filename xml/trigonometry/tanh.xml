<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tanh">
  <info>
    <keywordset>
      <keyword>sigmoid</keyword>
      <keyword>soft clip</keyword>
      <keyword>soft clamp</keyword>
      <keyword>activation function</keyword>
      <keyword>tone mapping</keyword>
      <keyword>hyperbolic function</keyword>
      <keyword>tanhf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>tanh</refentrytitle></refmeta>
  <refnamediv>
    <refname>tanh</refname>
    <refpurpose>hyperbolic tangent: a smooth S-curve between -1 and 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>tanh</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to compress.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>tanh</function> returns the hyperbolic tangent of <parameter>x</parameter>, which passes
      small values almost unchanged and bends large ones toward 1 or −1. Use it as a
      <function>clamp</function> with no corners: to roll off highlights, to limit a speed, or as a neural
      network's activation.
    </para>
    <para>$$\operatorname{tanh}(x) = \frac{e^x - e^{-x}}{e^x + e^{-x}}$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A driver may compute the exponentials and divide. A large argument then overflows to NaN, and the
          brightest pixels turn black. Clamp <parameter>x</parameter> to within 10 of zero, where a 32-bit
          result has already reached its limit.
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
          <row><entry>tanh</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>tanh</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atanh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sinh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cosh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
