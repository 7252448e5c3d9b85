<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterOr">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and OR</keyword>
      <keyword>bitwise OR</keyword>
      <keyword>set bits</keyword>
      <keyword>error flags</keyword>
      <keyword>bit mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterOr</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterOr</refname>
    <refname>atomicCounterOrARB</refname>
    <refpurpose>atomically OR bits into an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterOr</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterOrARB</function></funcdef>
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
          <para>A counter that starts at zero and gathers flags.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The flags to raise.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterOr</function> atomically ORs <parameter>data</parameter> into the counter, bit
      by bit, and returns its previous value. Use it to gather flags for the application: which errors
      occurred, or which of 32 materials were seen.
    </para>
    <programlisting>uint atomicCounterOr(inout uint c, uint data) {
    uint old = c;
    c = old | data;
    return old;
}</programlisting>
    <para><function>atomicCounterOrARB</function> is the same function before GLSL 4.60, by extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Passing zero changes nothing but may still cost an atomic operation. Call it only when there is
          something to report.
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
          <row><entry>atomicCounterOr</entry>#newin46#</row>
          <row><entry>atomicCounterOrARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterOr</entry>#neveres#</row>
          <row><entry>atomicCounterOrARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupOr</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
