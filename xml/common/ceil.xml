<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ceil">
  <info>
    <keywordset>
      <keyword>ceiling</keyword>
      <keyword>round up</keyword>
      <keyword>rounding up</keyword>
      <keyword>next integer</keyword>
      <keyword>toward positive infinity</keyword>
      <keyword>ceilf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>ceil</refentrytitle></refmeta>
  <refnamediv>
    <refname>ceil</refname>
    <refpurpose>ceiling: round up to a whole number</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>ceil</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>ceil</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to round toward positive infinity.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>ceil</function> rounds up: it returns the ceiling of <parameter>x</parameter>, the least
      whole number that is not below it, as a floating-point value. Use it when a part counts as a whole:
      the taps that cover a blur radius, or the segments lit on a gauge.
    </para>
    <para>$$\operatorname{ceil}(x) = \lceil x \rceil$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Up means toward the positive side, so −1.7 becomes −1.</para>
      </listitem>
      <listitem>
        <para>
          The slightest excess adds a whole unit, and a division can supply that excess. To divide positive
          integers and round up, add one less than the divisor and divide as integers, provided that the sum
          does not overflow.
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
          <row><entry>ceil(genType)</entry>#newin11#</row>
          <row><entry>ceil(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>ceil(genType)</entry>#newines10#</row>
          <row><entry>ceil(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>round</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>trunc</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
