<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterSubtract">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>fetch and subtract</keyword>
      <keyword>atomicSub</keyword>
      <keyword>count down</keyword>
      <keyword>reference count</keyword>
      <keyword>release</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterSubtract</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterSubtract</refname>
    <refname>atomicCounterSubtractARB</refname>
    <refpurpose>atomically subtract from an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterSubtract</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterSubtractARB</function></funcdef>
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
          <para>The counter to draw from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The amount to take away.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterSubtract</function> atomically subtracts <parameter>data</parameter> from the
      counter, and returns its previous value. It counts down by more than one: releasing a batch of
      references, say, or allocating from the top of a buffer. A caller that gets back exactly the amount it
      took has brought the counter to zero.
    </para>
    <programlisting>uint atomicCounterSubtract(inout uint c, uint data) {
    uint old = c;
    c = old - data;
    return old;
}</programlisting>
    <para>
      <function>atomicCounterSubtractARB</function> is the same function before GLSL 4.60, by extension.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not a drop-in for <function>atomicCounterDecrement</function>, whose result is the value
          after the change.
        </para>
      </listitem>
      <listitem>
        <para>
          It does not stop at zero. Take too much and the counter wraps, so that later callers see an
          enormous balance.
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
          <row><entry>atomicCounterSubtract</entry>#newin46#</row>
          <row><entry>atomicCounterSubtractARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterSubtract</entry>#neveres#</row>
          <row><entry>atomicCounterSubtractARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterDecrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterCompSwap</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
