<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicAnd">
  <info>
    <keywordset>
      <keyword>fetch and AND</keyword>
      <keyword>InterlockedAnd</keyword>
      <keyword>clear bits</keyword>
      <keyword>clear flag</keyword>
      <keyword>bitwise AND</keyword>
      <keyword>bit mask</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicAnd</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicAnd</refname>
    <refpurpose>atomic bitwise AND on an SSBO or shared integer, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicAnd</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicAnd</function></funcdef>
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
          <para>A word of flags in buffer or shared storage.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>A mask whose zeros are the bits to clear.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicAnd</function> atomically replaces <parameter>mem</parameter>, an integer in a storage
      buffer (SSBO) or in shared memory, with its bitwise AND with <parameter>data</parameter>, and returns
      its previous value. It switches flags off safely when they share a word with other invocations' flags.
      It also finds what a set of things has in common: start with all bits on, and let each one clear those
      it lacks.
    </para>
    <programlisting><![CDATA[T atomicAnd(inout T mem, T data) {
    T old = mem;
    mem = old & data;
    return old;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Clearing a field with this function and filling it with <function>atomicOr</function> is two
          steps, and others can see the empty field between them. <function>atomicCompSwap</function> does
          it in one.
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
          <row><entry>atomicAnd</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicAnd</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
