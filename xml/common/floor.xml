<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floor">
  <info>
    <keywordset>
      <keyword>round down</keyword>
      <keyword>rounding down</keyword>
      <keyword>toward negative infinity</keyword>
      <keyword>greatest integer</keyword>
      <keyword>grid cell</keyword>
      <keyword>quantize</keyword>
      <keyword>pixelate</keyword>
      <keyword>floorf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floor</refentrytitle></refmeta>
  <refnamediv>
    <refname>floor</refname>
    <refpurpose>round down to a whole number</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>floor</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>floor</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to round toward negative infinity.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>floor</function> rounds down: it returns the greatest whole number that does not exceed
      <parameter>x</parameter>, still as a floating-point value. It answers the question "which cell am I
      in?" for tiles, pixelation and noise lattices, while <function>fract</function> gives the place within
      the cell.
    </para>
    <para>$$\operatorname{floor}(x) = \lfloor x \rfloor$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A conversion to <code>int</code> cuts toward zero instead, so the cells on both sides of zero
          merge into one of double width. Call <function>floor</function> and then convert.
        </para>
      </listitem>
      <listitem>
        <para>
          A value that should be whole but was interpolated or divided may be a hair low, and drops by one.
          To recover an ID, use <function>round</function>, or a <code>flat</code> integer input.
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
          <row><entry>floor(genType)</entry>#newin11#</row>
          <row><entry>floor(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floor(genType)</entry>#newines10#</row>
          <row><entry>floor(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>ceil</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>trunc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>round</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mod</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
