<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicOr">
  <info>
    <keywordset>
      <keyword>fetch and OR</keyword>
      <keyword>InterlockedOr</keyword>
      <keyword>set bits</keyword>
      <keyword>set flag</keyword>
      <keyword>bitwise OR</keyword>
      <keyword>bitset</keyword>
      <keyword>test and set</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicOr</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicOr</refname>
    <refpurpose>atomic bitwise OR on an SSBO or shared integer, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicOr</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicOr</function></funcdef>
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
          <para>The buffer or shared integer that collects the bits.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The bits to set.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicOr</function> atomically replaces <parameter>mem</parameter>, an integer in a storage
      buffer (SSBO) or in shared memory, with its bitwise OR with <parameter>data</parameter>, and returns
      its previous value. It adds members to a bit set. Because the old word comes back, it is also a
      test-and-set: if a bit starts clear and nothing clears it again, exactly one of the invocations that
      set it finds it clear. That one can do the work that must happen only once.
    </para>
    <programlisting>T atomicOr(inout T mem, T data) {
    T old = mem;
    mem = old | data;
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Owning a bit does not make <code>|=</code> safe. It rewrites the whole word, and can erase a
          neighbor's bit.
        </para>
      </listitem>
      <listitem>
        <para>Test only your own bit of the result. The others depend on timing.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicOr</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicOr</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
