<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterIncrement">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>IncrementCounter</keyword>
      <keyword>append buffer</keyword>
      <keyword>unique index</keyword>
      <keyword>count fragments</keyword>
      <keyword>post-increment</keyword>
      <keyword>push</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterIncrement</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterIncrement</refname>
    <refpurpose>atomically add one to an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterIncrement</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The counter to advance.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterIncrement</function> atomically adds one to the counter, and returns its
      previous value. That value is a ticket: while nothing else changes the counter, each call gets a
      different one, until it wraps at 32 bits. A counter that starts at zero ends up holding how many were
      issued. Use the ticket as an index to append to a buffer, or ignore it and just count fragments.
    </para>
    <programlisting>uint atomicCounterIncrement(inout uint c) {
    return c++;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The counter keeps its value between draws. Reset its buffer each frame.</para>
      </listitem>
      <listitem>
        <para>
          It goes on counting when your list is full, so check the ticket against the capacity, and clamp
          the final count.
        </para>
      </listitem>
      <listitem>
        <para>Tickets do not follow the order of vertices, pixels or invocations.</para>
      </listitem>
      <listitem>
        <para>In Vulkan, write <code>atomicAdd(count, 1u)</code> on a buffer variable instead.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterIncrement</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterIncrement</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterDecrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicExchange</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
