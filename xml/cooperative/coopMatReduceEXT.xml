<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatReduceEXT">
  <info>
    <keywordset>
      <keyword>row maximum</keyword>
      <keyword>row sum</keyword>
      <keyword>softmax</keyword>
      <keyword>max pooling</keyword>
      <keyword>attention</keyword>
      <keyword>reduction</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatReduceEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatReduceEXT</refname>
    <refname>coopMatReduceNV</refname>
    <refname>gl_CooperativeMatrixReduceRowEXT</refname>
    <refname>gl_CooperativeMatrixReduceColumnEXT</refname>
    <refname>gl_CooperativeMatrixReduceRowAndColumnEXT</refname>
    <refname>gl_CooperativeMatrixReduce2x2EXT</refname>
    <refname>gl_CooperativeMatrixReduceRowNV</refname>
    <refname>gl_CooperativeMatrixReduceColumnNV</refname>
    <refname>gl_CooperativeMatrixReduceRowAndColumnNV</refname>
    <refname>gl_CooperativeMatrixReduce2x2NV</refname>
    <refpurpose>combine the components of each row, column or 2×2 block of a cooperative matrix</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatReduceEXT</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>const int <parameter>reduceMask</parameter></paramdef>
        <paramdef>anyFunction <parameter>combineOp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatReduceNV</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>const int <parameter>reduceMask</parameter></paramdef>
        <paramdef>anyFunction <parameter>combineOp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduceRowEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduceColumnEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduceRowAndColumnEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduce2x2EXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduceRowNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduceColumnNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduceRowAndColumnNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixReduce2x2NV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>result</parameter></term>
        <listitem>
          <para>
            Receives the combined values. It is an accumulator with the same type of component as
            <parameter>m</parameter>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>An accumulator matrix.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>reduceMask</parameter></term>
        <listitem>
          <para>One of the four constants.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>combineOp</parameter></term>
        <listitem>
          <para>
            The name of your function. It takes two components, each <code>const in</code>, and returns one.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>coopMatReduceEXT</function> combines groups of components with a function of yours, without a
      trip through shared memory. With <code>Row</code>, every component in a row of
      <parameter>result</parameter> gets the value for that row of <parameter>m</parameter>, so the two need
      the same number of rows. <code>Column</code> does the same for columns, and <code>RowAndColumn</code>
      fills a matrix of any size with the value for the whole of <parameter>m</parameter>.
    </para>
    <para>
      With <code>2x2</code>, each block of four gives one component, and <parameter>result</parameter> has
      half the rows and half the columns.
    </para>
    <para>
      <function>coopMatReduceNV</function> and its constants are the same under NVIDIA's extension, which
      allows only floats.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The order of the calls is up to the GPU, so the function should give the same result in any order.
        </para>
      </listitem>
      <listitem>
        <para>
          The function may not use subgroup operations, barriers or anything else that needs other
          invocations.
        </para>
      </listitem>
      <listitem>
        <para><code>2x2</code> cannot be joined with the other constants.</para>
      </listitem>
      <listitem>
        <para>To sum the rows of an A matrix, multiply it by a matrix of ones.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatReduceEXT</entry>#extin45#</row>
          <row><entry>coopMatReduceNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduceRowEXT</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduceColumnEXT</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduceRowAndColumnEXT</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduce2x2EXT</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduceRowNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduceColumnNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduceRowAndColumnNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixReduce2x2NV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatReduceEXT</entry>#extines32#</row>
          <row><entry>coopMatReduceNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduceRowEXT</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduceColumnEXT</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduceRowAndColumnEXT</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduce2x2EXT</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduceRowNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduceColumnNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduceRowAndColumnNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixReduce2x2NV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatPerElementEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatTransposeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cooperative-matrix-uses</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
