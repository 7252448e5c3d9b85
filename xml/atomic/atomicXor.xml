<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicXor">
  <info>
    <keywordset>
      <keyword>fetch and XOR</keyword>
      <keyword>InterlockedXor</keyword>
      <keyword>exclusive or</keyword>
      <keyword>toggle bits</keyword>
      <keyword>flip bits</keyword>
      <keyword>parity</keyword>
      <keyword>checksum</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicXor</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicXor</refname>
    <refpurpose>atomic bitwise XOR on an SSBO or shared integer, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicXor</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicXor</function></funcdef>
        <paramdef>inout int <parameter>mem</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>mem</parameter></term>
        <listitem>
          <para>The integer to change, which must live in a storage buffer or shared memory.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The bits to invert.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicXor</function> atomically replaces <parameter>mem</parameter>, an integer in a storage
      buffer (SSBO) or in shared memory, with its bitwise XOR with <parameter>data</parameter>, and returns
      its previous value. Applying the same value twice undoes it, and the final value does not depend on
      the order, so it is good for parity and for checksums that must not depend on scheduling.
    </para>
    <programlisting>T atomicXor(inout T mem, T data) {
    T old = mem;
    mem = old ^ data;
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          As a checksum it is blind to anything that occurs twice. Hash each value together with its index
          first.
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
          <row><entry>atomicXor</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicXor</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
