<?xml version="1.0" encoding="UTF-8"?>
<refentry id="exp">
  <info>
    <keywordset>
      <keyword>exponential</keyword>
      <keyword>e to the x</keyword>
      <keyword>Euler's number</keyword>
      <keyword>exponential decay</keyword>
      <keyword>fog</keyword>
      <keyword>Gaussian</keyword>
      <keyword>softmax</keyword>
      <keyword>expf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>exp</refentrytitle></refmeta>
  <refnamediv>
    <refname>exp</refname>
    <refpurpose>natural exponential: e raised to a power</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>exp</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The exponent. Negative values give results between 0 and 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>exp</function> returns the natural exponential of <parameter>x</parameter>: e, about 2.718,
      raised to that power. The result changes by the same factor for each equal step in
      <parameter>x</parameter>. With a negative argument it describes whatever loses a fixed share per unit
      of distance or time: light in fog, a damped spring, a fading trail. With a negated square it is the
      Gaussian bell.
    </para>
    <para>$$\operatorname{exp}(x) = e^x$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A 32-bit result overflows from an argument of about 88.7, and a 16-bit one from about 11.1. In a
          softmax, subtract the largest input from all of them first.
        </para>
      </listitem>
      <listitem>
        <para>
          At <code>highp</code>, the permitted error widens with the argument: 3 ULP (units in the last
          place), and 2 more for each unit of distance from zero.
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
          <row><entry>exp</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>exp</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>log</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pow</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
