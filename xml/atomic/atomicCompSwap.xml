<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCompSwap">
  <info>
    <keywordset>
      <keyword>CAS</keyword>
      <keyword>compare and exchange</keyword>
      <keyword>InterlockedCompareExchange</keyword>
      <keyword>atomicCAS</keyword>
      <keyword>cmpxchg</keyword>
      <keyword>lock-free</keyword>
      <keyword>mutex</keyword>
      <keyword>spinlock</keyword>
      <keyword>atomic float add</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCompSwap</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCompSwap</refname>
    <refpurpose>atomic compare-and-swap (CAS) on an SSBO or shared integer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCompSwap</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicCompSwap</function></funcdef>
        <paramdef>inout int <parameter>mem</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>mem</parameter></term>
        <listitem>
          <para>An integer in buffer or shared storage.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>compare</parameter></term>
        <listitem>
          <para>The value that <parameter>mem</parameter> must hold for the swap to happen.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value to store in that case.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCompSwap</function> is an atomic compare-and-swap (CAS) on an integer in a storage
      buffer (SSBO) or in shared memory. It stores <parameter>data</parameter> only if
      <parameter>mem</parameter> equals <parameter>compare</parameter>, and returns the previous value
      either way. It is the building block for every atomic operation that GLSL lacks. Call it once to claim
      an empty slot, as in a hash table. Call it in a loop to apply any update, retrying when another
      invocation changed <parameter>mem</parameter> first.
    </para>
    <programlisting>T atomicCompSwap(inout T mem, T compare, T data) {
    T old = mem;
    if (old == compare) mem = data;
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is the old value, not a success flag. Test it against <parameter>compare</parameter>.
        </para>
      </listitem>
      <listitem>
        <para>
          When the integer holds a float's bits, end the loop by comparing the integers. A NaN never equals
          itself, and would loop forever.
        </para>
      </listitem>
      <listitem>
        <para>
          Retrying is safe, because some invocation succeeds in every round. Waiting for another invocation
          to release a lock is not: it may never be scheduled.
        </para>
      </listitem>
      <listitem>
        <para>
          Fragment shader helpers change nothing and get undefined results, so they may never leave a retry
          loop. Exclude them with <varname>gl_HelperInvocation</varname>.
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
          <row><entry>atomicCompSwap</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCompSwap</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
