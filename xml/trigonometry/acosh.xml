<?xml version="1.0" encoding="UTF-8"?>
<refentry id="acosh">
  <info>
    <keywordset>
      <keyword>arccosh</keyword>
      <keyword>arcosh</keyword>
      <keyword>area hyperbolic cosine</keyword>
      <keyword>inverse cosh</keyword>
      <keyword>hyperbolic distance</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>acosh</refentrytitle></refmeta>
  <refnamediv>
    <refname>acosh</refname>
    <refpurpose>inverse hyperbolic cosine</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>acosh</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A value of 1 or more.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>acosh</function> returns the inverse hyperbolic cosine of <parameter>x</parameter>. A number
      and its negative have the same <function>cosh</function>, and the result is the one that is not
      negative. Use it to find where a hanging cable reaches a given height, or to measure distance in
      hyperbolic geometry.
    </para>
    <para>$$\operatorname{acosh}(x) = \ln\left(x + \sqrt{x^2 - 1}\right)$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt; 1</code>. The curve is vertical at 1, so a computed
          argument that lands nearby is both risky and imprecise. Raise it to 1 with
          <function>max</function>.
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
          <row><entry>acosh</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>acosh</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>cosh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asinh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atanh</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
