<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cosh">
  <info>
    <keywordset>
      <keyword>catenary</keyword>
      <keyword>hanging cable</keyword>
      <keyword>hyperbolic function</keyword>
      <keyword>sech</keyword>
      <keyword>coshf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>cosh</refentrytitle></refmeta>
  <refnamediv>
    <refname>cosh</refname>
    <refpurpose>hyperbolic cosine: the curve of a hanging chain</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>cosh</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The distance from the lowest point of the curve, on either side.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>cosh</function> returns the hyperbolic cosine of <parameter>x</parameter>, a symmetric bowl
      whose bottom is 1. A rope or cable hanging under its own weight takes this shape, the catenary. Its
      reciprocal is a smooth bump, useful as a solitary wave.
    </para>
    <para>$$\operatorname{cosh}(x) = \frac{e^x + e^{-x}}{2}$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The sides climb exponentially and pass the largest float about 89 from zero. Dividing one
          overflowed value by another gives no number at all.
        </para>
      </listitem>
      <listitem>
        <para>In WebGL 1, average two calls of <function>exp</function> as the formula does.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>cosh</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>cosh</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>acosh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sinh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tanh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
