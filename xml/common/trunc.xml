<?xml version="1.0" encoding="UTF-8"?>
<refentry id="trunc">
  <info>
    <keywordset>
      <keyword>truncate</keyword>
      <keyword>truncation</keyword>
      <keyword>round toward zero</keyword>
      <keyword>integer part</keyword>
      <keyword>drop decimals</keyword>
      <keyword>chop</keyword>
      <keyword>truncf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>trunc</refentrytitle></refmeta>
  <refnamediv>
    <refname>trunc</refname>
    <refpurpose>truncate: round toward zero by dropping the fraction</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>trunc</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>trunc</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to cut at its decimal point.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>trunc</function> truncates: it returns the integer part of <parameter>x</parameter>,
      rounding positive values down and negative values up. A conversion to <code>int</code> does the same,
      but this result stays floating-point and so works beyond the integer range.
    </para>
    <programlisting>trunc(x) = sign(x) * floor(abs(x))</programlisting>
    <para>That formula also serves in WebGL 1, which lacks the function.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Everything strictly between −1 and 1 becomes zero, a step twice as wide as the others. For a grid
          that crosses the origin you want <function>floor</function>.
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
          <row><entry>trunc(genType)</entry>#newin13#</row>
          <row><entry>trunc(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>trunc(genType)</entry>#newines30#</row>
          <row><entry>trunc(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ceil</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>round</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>modf</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mod</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
