<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicExchange">
  <info>
    <keywordset>
      <keyword>atomic swap</keyword>
      <keyword>InterlockedExchange</keyword>
      <keyword>atomicExch</keyword>
      <keyword>xchg</keyword>
      <keyword>test and set</keyword>
      <keyword>linked list</keyword>
      <keyword>spinlock</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicExchange</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicExchange</refname>
    <refpurpose>atomically replace an SSBO or shared integer, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicExchange</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicExchange</function></funcdef>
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
          <para>The buffer or shared variable to overwrite.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>Its new value.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicExchange</function> atomically stores <parameter>data</parameter> in
      <parameter>mem</parameter>, an integer in a storage buffer (SSBO) or in shared memory, and returns its
      previous value. No other write can come between the read and the store. Use it to push onto a linked
      list, or to take a value and leave zero behind so that only one invocation gets it.
    </para>
    <programlisting>T atomicExchange(inout T mem, T data) {
    T old = mem;
    mem = data;
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A spin lock built on it can hang. Invocations that run in lockstep may keep the lock's holder
          waiting for the very ones that are spinning on it.
        </para>
      </listitem>
      <listitem>
        <para>
          Which value is left at the end is up to the scheduler. For a repeatable winner, use
          <function>atomicMin</function> or <function>atomicMax</function>.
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
          <row><entry>atomicExchange</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicExchange</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierBuffer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
