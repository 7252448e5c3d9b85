<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asinh">
  <info>
    <keywordset>
      <keyword>arcsinh</keyword>
      <keyword>arsinh</keyword>
      <keyword>area hyperbolic sine</keyword>
      <keyword>inverse sinh</keyword>
      <keyword>signed logarithm</keyword>
      <keyword>symlog</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>asinh</refentrytitle></refmeta>
  <refnamediv>
    <refname>asinh</refname>
    <refpurpose>inverse hyperbolic sine: a logarithmic scale that passes through zero</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>asinh</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any value, of either sign.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>asinh</function> returns the inverse hyperbolic sine of <parameter>x</parameter>: the number
      whose <function>sinh</function> it is. It is nearly linear around zero and logarithmic far from it, so
      it squeezes data of a wide range onto a color ramp where <function>log</function> would fail on zeros
      and negative values.
    </para>
    <para>$$\operatorname{asinh}(x) = \ln\left(x + \sqrt{x^2 + 1}\right)$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          If you write the formula out for WebGL 1, apply it to the magnitude and restore the
          <function>sign</function> afterward. For a large negative <parameter>x</parameter>, the sum
          cancels to zero.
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
          <row><entry>asinh</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>asinh</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sinh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acosh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atanh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
