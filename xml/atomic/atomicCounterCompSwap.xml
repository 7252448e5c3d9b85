<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterCompSwap">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>CAS</keyword>
      <keyword>compare and exchange</keyword>
      <keyword>conditional update</keyword>
      <keyword>bounded counter</keyword>
      <keyword>lock-free</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterCompSwap</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterCompSwap</refname>
    <refname>atomicCounterCompSwapARB</refname>
    <refpurpose>atomic compare-and-swap (CAS) on an atomic counter</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterCompSwap</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterCompSwapARB</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The counter.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>compare</parameter></term>
        <listitem>
          <para>The value that it must have for anything to change.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>Its replacement.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterCompSwap</function> is an atomic compare-and-swap (CAS): it stores
      <parameter>data</parameter> only if the counter equals <parameter>compare</parameter>, and returns the
      previous value either way. With it you can count up to a limit and no further, or down to zero without
      wrapping.
    </para>
    <programlisting>uint atomicCounterCompSwap(inout uint c, uint compare, uint data) {
    uint old = c;
    if (old == compare) c = data;
    return old;
}</programlisting>
    <para>
      <function>atomicCounterCompSwapARB</function> is the same function before GLSL 4.60, by extension.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A retry loop makes all its callers take turns. If overshooting is harmless,
          <function>atomicCounterIncrement</function> and a bounds check are far faster.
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
          <row><entry>atomicCounterCompSwap</entry>#newin46#</row>
          <row><entry>atomicCounterCompSwapARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterCompSwap</entry>#neveres#</row>
          <row><entry>atomicCounterCompSwapARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterDecrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCompSwap</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
