<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatTransposeEXT">
  <info>
    <keywordset>
      <keyword>transpose</keyword>
      <keyword>fused kernel</keyword>
      <keyword>chained matrix multiply</keyword>
      <keyword>attention</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatTransposeEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatTransposeEXT</refname>
    <refname>coopMatTransposeNV</refname>
    <refpurpose>transpose an accumulator into a factor for the next product</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatTransposeEXT</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatTransposeNV</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>result</parameter></term>
        <listitem>
          <para>
            Receives the transpose. It is an A or a B matrix with the scope of <parameter>m</parameter>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>
            An accumulator, with as many rows as <parameter>result</parameter> has columns, and the reverse.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>coopMatTransposeEXT</function> swaps the rows and columns of one product, and makes it a
      factor of another, without storing it. Each component is converted to the type of
      <parameter>result</parameter>. To change its use and not transpose it, use a constructor: the same
      extensions let one make an A or a B matrix from an accumulator.
    </para>
    <para>
      <function>coopMatTransposeNV</function> is NVIDIA's earlier form. It makes only B matrices, and does not
      convert the components.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>A matrix in memory needs no such call. Load it with the other layout.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatTransposeEXT</entry>#extin45#</row>
          <row><entry>coopMatTransposeNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatTransposeEXT</entry>#extines32#</row>
          <row><entry>coopMatTransposeNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cooperative-matrix-uses</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>transpose</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
