<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterAnd">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and AND</keyword>
      <keyword>bitwise AND</keyword>
      <keyword>clear bits</keyword>
      <keyword>flags</keyword>
      <keyword>bit mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterAnd</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterAnd</refname>
    <refname>atomicCounterAndARB</refname>
    <refpurpose>atomically AND a mask into an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterAnd</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterAndARB</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>A counter used as 32 flags.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The flags that may stay set.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterAnd</function> atomically ANDs <parameter>data</parameter> into the counter,
      bit by bit, and returns its previous value. It answers "is this true of everything?" for up to 32
      questions at once. The application sets all the bits, and any invocation with a counterexample clears
      one.
    </para>
    <programlisting><![CDATA[uint atomicCounterAnd(inout uint c, uint data) {
    uint old = c;
    c = old & data;
    return old;
}]]></programlisting>
    <para><function>atomicCounterAndARB</function> is the same function before GLSL 4.60, by extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The usual reset to zero leaves nothing to clear. Fill the counter with ones.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterAnd</entry>#newin46#</row>
          <row><entry>atomicCounterAndARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterAnd</entry>#neveres#</row>
          <row><entry>atomicCounterAndARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAnd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
