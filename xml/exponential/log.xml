<?xml version="1.0" encoding="UTF-8"?>
<refentry id="log">
  <info>
    <keywordset>
      <keyword>ln</keyword>
      <keyword>natural log</keyword>
      <keyword>logarithm</keyword>
      <keyword>log10</keyword>
      <keyword>decibels</keyword>
      <keyword>logarithmic scale</keyword>
      <keyword>logf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>log</refentrytitle></refmeta>
  <refnamediv>
    <refname>log</refname>
    <refpurpose>natural logarithm (ln), to base e</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>log</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A positive value.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>log</function> returns the natural logarithm of <parameter>x</parameter>: the power to which
      e must be raised to reach it. It is zero at 1, negative below, and turns ratios into differences, so
      it suits brightness, zoom and anything else that is felt in proportion.
    </para>
    <para>$$e^{\operatorname{log}(x)} = x$$</para>
    <para>GLSL has no <code>log10</code>. For any other base, divide by the logarithm of that base.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt;= 0</code>. One black pixel can poison an average of log
          luminance, so put a small floor under the argument.
        </para>
      </listitem>
      <listitem>
        <para>
          At <code>highp</code> the result is good to 3 ULP (units in the last place), except between 0.5
          and 2. There it may be off by about five ten-millionths, so a result close to zero can have few
          correct digits.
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
          <row><entry>log</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>log</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pow</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asinh</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
