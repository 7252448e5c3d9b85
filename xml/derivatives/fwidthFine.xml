<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fwidthFine">
  <info>
    <keywordset>
      <keyword>filter width</keyword>
      <keyword>pixel footprint</keyword>
      <keyword>per-pixel derivative</keyword>
      <keyword>edge detection</keyword>
      <keyword>antialiasing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>fwidthFine</refentrytitle></refmeta>
  <refnamediv>
    <refname>fwidthFine</refname>
    <refpurpose>filter width from the fine derivatives of the fragment's row and column</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>fwidthFine</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The value whose local variation you want.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>fwidthFine</function> returns the sum of the absolute fine derivatives of
      <parameter>p</parameter> in window x and y. It compares the fragment with its two direct neighbors in
      the quad, so each of the four can get a different width. Choose it over <function>fwidth</function>
      for thin, tightly curved features such as small glyphs, or to detect a jump that touches only one
      corner of a quad.
    </para>
    <programlisting>fwidthFine(p) = abs(dFdxFine(p)) + abs(dFdyFine(p))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          As an edge detector it misses every edge that runs between two quads, and all edges between
          triangles, since each is shaded in quads of its own.
        </para>
      </listitem>
      <listitem>
        <para>Both neighbors have to execute the call.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fwidthFine</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fwidthFine</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fwidth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyFine</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
