<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterExchange">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>atomic swap</keyword>
      <keyword>reset counter</keyword>
      <keyword>set counter</keyword>
      <keyword>read and clear</keyword>
      <keyword>atomic store</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterExchange</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterExchange</refname>
    <refname>atomicCounterExchangeARB</refname>
    <refpurpose>atomically set an atomic counter, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterExchange</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterExchangeARB</function></funcdef>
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
          <para>The counter to overwrite.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value to leave in it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterExchange</function> atomically stores <parameter>data</parameter> in the
      counter, and returns its previous value. A counter cannot be assigned to, so this is the way to set
      one from a shader. Swapping in zero collects a count and resets it for the next frame, with no round
      trip to the application.
    </para>
    <programlisting>uint atomicCounterExchange(inout uint c, uint data) {
    uint old = c;
    c = data;
    return old;
}</programlisting>
    <para>
      <function>atomicCounterExchangeARB</function> is the same function before GLSL 4.60, by extension.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Reset from one invocation, in a pass of its own. Done during the counting, it splits the total at
          an arbitrary moment and tickets get issued twice.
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
          <row><entry>atomicCounterExchange</entry>#newin46#</row>
          <row><entry>atomicCounterExchangeARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterExchange</entry>#neveres#</row>
          <row><entry>atomicCounterExchangeARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicExchange</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
