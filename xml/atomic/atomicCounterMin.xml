<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterMin">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and min</keyword>
      <keyword>smallest value</keyword>
      <keyword>cap counter</keyword>
      <keyword>clamp count</keyword>
      <keyword>first index</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterMin</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterMin</refname>
    <refname>atomicCounterMinARB</refname>
    <refpurpose>atomic minimum on an atomic counter, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterMin</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterMinARB</function></funcdef>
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
          <para>The counter that tracks the minimum.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>An upper bound to impose on it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterMin</function> atomically sets the counter to the smaller of itself and
      <parameter>data</parameter>, and returns its previous value. Use it to find the first index at which
      something went wrong, or to clamp an append count to the buffer's capacity before an indirect draw
      uses it.
    </para>
    <programlisting>uint atomicCounterMin(inout uint c, uint data) {
    uint old = c;
    c = min(old, data);
    return old;
}</programlisting>
    <para><function>atomicCounterMinARB</function> is the same function before GLSL 4.60, by extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Counters are unsigned, so one that was reset to zero stays there. For a search, start it at
          0xFFFFFFFF.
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
          <row><entry>atomicCounterMin</entry>#newin46#</row>
          <row><entry>atomicCounterMinARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterMin</entry>#neveres#</row>
          <row><entry>atomicCounterMinARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
