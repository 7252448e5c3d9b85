<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterXor">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and XOR</keyword>
      <keyword>exclusive or</keyword>
      <keyword>toggle bits</keyword>
      <keyword>flip bits</keyword>
      <keyword>parity</keyword>
      <keyword>checksum</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterXor</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterXor</refname>
    <refname>atomicCounterXorARB</refname>
    <refpurpose>atomically XOR bits into an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterXor</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterXorARB</function></funcdef>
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
          <para>The counter that accumulates the parity.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The bits to toggle.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterXor</function> atomically XORs <parameter>data</parameter> into the counter,
      bit by bit, and returns its previous value. Each bit records whether it has been toggled an odd or
      an even number of times. Use it for an inside-or-outside test, or a quick fingerprint of a pass's
      output.
    </para>
    <programlisting>uint atomicCounterXor(inout uint c, uint data) {
    uint old = c;
    c = old ^ data;
    return old;
}</programlisting>
    <para><function>atomicCounterXorARB</function> is the same function before GLSL 4.60, by extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A vertex shader can run more than once for one vertex, and the repeat undoes the toggle. Use it
          where the number of invocations is exact, as in a compute shader.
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
          <row><entry>atomicCounterXor</entry>#newin46#</row>
          <row><entry>atomicCounterXorARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterXor</entry>#neveres#</row>
          <row><entry>atomicCounterXorARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicXor</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
