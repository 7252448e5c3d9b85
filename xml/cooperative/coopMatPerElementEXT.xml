<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatPerElementEXT">
  <info>
    <keywordset>
      <keyword>elementwise</keyword>
      <keyword>map</keyword>
      <keyword>activation function</keyword>
      <keyword>causal mask</keyword>
      <keyword>epilogue</keyword>
      <keyword>element coordinate</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatPerElementEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatPerElementEXT</refname>
    <refname>coopMatPerElementNV</refname>
    <refname>coopMatGetCoordinateEXT</refname>
    <refpurpose>apply a function to each component of a cooperative matrix, knowing its row and column</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatPerElementEXT</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyFunction <parameter>elemOp</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatPerElementNV</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyFunction <parameter>elemOp</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>coopMatGetCoordinateEXT</function></funcdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>uint <parameter>index</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>result</parameter></term>
        <listitem>
          <para>Receives what the function returns. It has the type of <parameter>m</parameter>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>The matrix.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>elemOp</parameter></term>
        <listitem>
          <para>
            The name of your function. It takes a <code>uint</code> row, a <code>uint</code> column and the
            component, each <code>const in</code>, and returns a component.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>index</parameter></term>
        <listitem>
          <para>
            One of this invocation's components, as in <code>m[index]</code>. It must be less than
            <code>m.length()</code>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A loop over <code>m[i]</code> reaches an invocation's share of a matrix, but does not say where those
      components lie. <function>coopMatPerElementEXT</function> calls a function of yours for every component,
      with its row and column. Further arguments are passed on to the function. Of one that is a matrix of the
      same type, it gets the matching component.
    </para>
    <para>
      <function>coopMatGetCoordinateEXT</function> serves such a loop instead: it returns the row and the
      column of <code>m[index]</code>.
    </para>
    <para><function>coopMatPerElementNV</function> is the same function under NVIDIA's extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The calls come in no order, and a component may get more than one. Keep side effects out of the
          function.
        </para>
      </listitem>
      <listitem>
        <para>
          The function may not use subgroup operations, barriers or anything else that needs other
          invocations.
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
          <row><entry>coopMatPerElementEXT</entry>#extin45#</row>
          <row><entry>coopMatPerElementNV</entry>#extin45#</row>
          <row><entry>coopMatGetCoordinateEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatPerElementEXT</entry>#extines32#</row>
          <row><entry>coopMatPerElementNV</entry>#extines32#</row>
          <row><entry>coopMatGetCoordinateEXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatReduceEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatTransposeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
