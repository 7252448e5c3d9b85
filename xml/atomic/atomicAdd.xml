<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicAdd">
  <info>
    <keywordset>
      <keyword>fetch and add</keyword>
      <keyword>InterlockedAdd</keyword>
      <keyword>atomic increment</keyword>
      <keyword>atomic subtract</keyword>
      <keyword>thread-safe counter</keyword>
      <keyword>histogram</keyword>
      <keyword>append buffer</keyword>
      <keyword>SSBO</keyword>
      <keyword>race condition</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicAdd</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicAdd</refname>
    <refpurpose>atomically add to an SSBO or shared integer, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicAdd</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicAdd</function></funcdef>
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
          <para>
            A <code>buffer</code> or <code>shared</code> variable, or one element or component of one.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>
            The amount to add. There is no atomic subtraction: add the negative, which wraps correctly for
            <code>uint</code> too.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicAdd</function> atomically adds <parameter>data</parameter> to
      <parameter>mem</parameter>, an integer in a storage buffer (SSBO) or in shared memory, and returns its
      previous value. When two invocations (threads) both run <code>count += 1</code>, they may read the
      same value and one update is lost. Here the read, the addition and the write are one indivisible step.
      Use it for histograms and totals, and use its result to hand out unique slots in an output list.
    </para>
    <programlisting>T atomicAdd(inout T mem, T data) {
    T old = mem;
    mem = old + data;
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Use the result as your slot. Reading <parameter>mem</parameter> afterward may include other
          invocations' additions.
        </para>
      </listitem>
      <listitem>
        <para>
          The total is repeatable, but who gets which slot is not, and nothing stops the slots from running
          past the end of your array.
        </para>
      </listitem>
      <listitem>
        <para>
          Passing the variable through an <code>inout</code> parameter of your own function makes a local
          copy, on which atomics do not compile.
        </para>
      </listitem>
      <listitem>
        <para>
          Thousands of additions to one address queue up. Sum first with <function>subgroupAdd</function> or
          in shared memory.
        </para>
      </listitem>
      <listitem>
        <para>
          Floats need an extension such as <constant>GL_EXT_shader_atomic_float</constant>, or a loop around
          <function>atomicCompSwap</function>.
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
          <row><entry>atomicAdd</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicAdd</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
