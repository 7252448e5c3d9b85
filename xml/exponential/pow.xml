<?xml version="1.0" encoding="UTF-8"?>
<refentry id="pow">
  <info>
    <keywordset>
      <keyword>power</keyword>
      <keyword>exponent</keyword>
      <keyword>exponentiation</keyword>
      <keyword>raise to a power</keyword>
      <keyword>squared</keyword>
      <keyword>cube root</keyword>
      <keyword>gamma correction</keyword>
      <keyword>specular exponent</keyword>
      <keyword>powf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>pow</refentrytitle></refmeta>
  <refnamediv>
    <refname>pow</refname>
    <refpurpose>power: raise x to the exponent y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>pow</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The base, which must not be negative.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>
            The exponent. It has the type of <parameter>x</parameter>, so a vector base needs a vector
            exponent.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>pow</function> is exponentiation: it returns its first argument, the base, raised to the
      power of the second, the exponent. A positive exponent bends values between 0 and 1 while leaving both
      ends in place: one above 1 pulls them down, and one below 1 lifts them. Gamma correction, specular
      highlights and easing curves all rely on that.
    </para>
    <para>$$\operatorname{pow}(x, y) = x^y$$</para>
    <para>
      A GPU typically takes the <function>log2</function> of the base, multiplies, and applies
      <function>exp2</function>. The result has the errors of those steps, and their limits.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt; 0</code>. Unlike C, GLSL makes no exception for a whole
          exponent. Squaring a negative number with <function>pow</function> may work on the driver that
          turns it into a product and give NaN on the next. Multiply instead.
        </para>
      </listitem>
      <listitem>
        <para>
          The result is undefined if <code>x == 0 &amp;&amp; y &lt;= 0</code>. A shininess of zero meets
          this wherever the highlight term is clamped to zero.
        </para>
      </listitem>
      <listitem>
        <para>
          Whole numbers need not come out exact: 10 squared can be 99.99999, which converts to the integer
          99.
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
          <row><entry>pow</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>pow</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>exp2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
