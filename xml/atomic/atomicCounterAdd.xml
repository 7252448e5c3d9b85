<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterAdd">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and add</keyword>
      <keyword>reserve slots</keyword>
      <keyword>allocate range</keyword>
      <keyword>bump allocator</keyword>
      <keyword>append buffer</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterAdd</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterAdd</refname>
    <refname>atomicCounterAddARB</refname>
    <refpurpose>atomically add to an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterAdd</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterAddARB</function></funcdef>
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
          <para>The counter.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>How much to add. The sum wraps at 32 bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterAdd</function> atomically adds <parameter>data</parameter> to the counter, and
      returns its previous value. That reserves a run of consecutive slots, starting at the value that you
      get. Calling <function>atomicCounterIncrement</function> several times would not do: other
      invocations' tickets could fall between yours.
    </para>
    <programlisting>uint atomicCounterAdd(inout uint c, uint data) {
    uint old = c;
    c = old + data;
    return old;
}</programlisting>
    <para><function>atomicCounterAddARB</function> is the same function before GLSL 4.60, by extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Check the end of the run against the buffer's size, not just its start.</para>
      </listitem>
      <listitem>
        <para>
          <function>atomicAdd</function> on a buffer does the same job in more places.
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
          <row><entry>atomicCounterAdd</entry>#newin46#</row>
          <row><entry>atomicCounterAddARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterAdd</entry>#neveres#</row>
          <row><entry>atomicCounterAddARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterSubtract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupExclusiveAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
