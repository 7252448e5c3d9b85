<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fwidthCoarse">
  <info>
    <keywordset>
      <keyword>filter width</keyword>
      <keyword>pixel footprint</keyword>
      <keyword>per-quad derivative</keyword>
      <keyword>level of detail</keyword>
      <keyword>antialiasing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>fwidthCoarse</refentrytitle></refmeta>
  <refnamediv>
    <refname>fwidthCoarse</refname>
    <refpurpose>filter width from the coarse derivatives, which a whole quad may share</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>fwidthCoarse</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>A coordinate whose scale on the screen you want to know.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>fwidthCoarse</function> returns the sum of the absolute coarse derivatives of
      <parameter>p</parameter> in window x and y: a filter width that is typically the same for all four
      fragments of a quad. That is all you need for decisions about level of detail, such as how many
      octaves of noise are still larger than a pixel.
    </para>
    <programlisting>fwidthCoarse(p) = abs(dFdxCoarse(p)) + abs(dFdyCoarse(p))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is not promised to be equal across the quad, so a branch on it does not count as
          uniform for later derivatives.
        </para>
      </listitem>
      <listitem>
        <para>
          Detail in one corner of the quad can go unnoticed. <function>fwidthFine</function> sees it.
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
          <row><entry>fwidthCoarse</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fwidthCoarse</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fwidth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyCoarse</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
