<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atanh">
  <info>
    <keywordset>
      <keyword>arctanh</keyword>
      <keyword>artanh</keyword>
      <keyword>area hyperbolic tangent</keyword>
      <keyword>inverse tanh</keyword>
      <keyword>Fisher transform</keyword>
      <keyword>inverse sigmoid</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atanh</refentrytitle></refmeta>
  <refnamediv>
    <refname>atanh</refname>
    <refpurpose>inverse hyperbolic tangent</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>atanh</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A value strictly between −1 and 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atanh</function> returns the inverse hyperbolic tangent of <parameter>x</parameter>, which
      stretches the interval between −1 and 1 over the whole number line. Use it to recover a value that
      <function>tanh</function> compressed. In the Poincaré disk, a point's hyperbolic distance from the
      middle is twice the <function>atanh</function> of its radius.
    </para>
    <para>$$\operatorname{atanh}(x) = \frac{1}{2} \ln\left(\frac{1 + x}{1 - x}\right)$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>abs(x) &gt;= 1</code>. That includes a pure white pixel, so clamp
          to just short of the ends.
        </para>
      </listitem>
      <listitem>
        <para>
          Errors in <parameter>x</parameter> are magnified enormously near the ends. Highlights stored in
          eight bits do not come back.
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
          <row><entry>atanh</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atanh</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>tanh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asinh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acosh</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
