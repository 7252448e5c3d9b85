<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterMax">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and max</keyword>
      <keyword>largest value</keyword>
      <keyword>high-water mark</keyword>
      <keyword>peak</keyword>
      <keyword>worst case</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterMax</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterMax</refname>
    <refname>atomicCounterMaxARB</refname>
    <refpurpose>atomic maximum on an atomic counter, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterMax</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterMaxARB</function></funcdef>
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
          <para>The counter that holds the high-water mark.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The level that this invocation reached.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterMax</function> atomically sets the counter to the larger of itself and
      <parameter>data</parameter>, and returns its previous value. It records the worst case across a draw
      or dispatch, such as the most steps that any ray took, for the application to read back.
    </para>
    <programlisting>uint atomicCounterMax(inout uint c, uint data) {
    uint old = c;
    c = max(old, data);
    return old;
}</programlisting>
    <para><function>atomicCounterMaxARB</function> is the same function before GLSL 4.60, by extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The mark never falls by itself. Zero it each frame, or you measure the worst frame so far.
        </para>
      </listitem>
      <listitem>
        <para>The comparison is unsigned: a sentinel of −1 counts as the largest value there is.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterMax</entry>#newin46#</row>
          <row><entry>atomicCounterMaxARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterMax</entry>#neveres#</row>
          <row><entry>atomicCounterMaxARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMax</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
