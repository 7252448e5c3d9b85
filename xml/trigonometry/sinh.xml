<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sinh">
  <info>
    <keywordset>
      <keyword>hyperbolic function</keyword>
      <keyword>inverse Mercator</keyword>
      <keyword>cable length</keyword>
      <keyword>sinhf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sinh</refentrytitle></refmeta>
  <refnamediv>
    <refname>sinh</refname>
    <refpurpose>hyperbolic sine</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>sinh</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any value. It is not an angle, and the function does not repeat.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sinh</function> returns the hyperbolic sine of <parameter>x</parameter>, which is close to
      its argument near zero and then grows exponentially, keeping the sign. That suits a control that is
      fine in the middle and coarse at both ends. It also appears in the inverse Mercator projection and in
      the length of a hanging cable.
    </para>
    <para>$$\operatorname{sinh}(x) = \frac{e^x - e^{-x}}{2}$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A 32-bit result overflows when <parameter>x</parameter> is about 89 from zero; a 16-bit
          <code>mediump</code> one can do so from about 11.
        </para>
      </listitem>
      <listitem>
        <para>
          A driver may subtract the two exponentials just as written, which leaves few good digits for a
          tiny argument. There, <parameter>x</parameter> itself is the better answer.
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
          <row><entry>sinh</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sinh</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>asinh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cosh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tanh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
