<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicMax">
  <info>
    <keywordset>
      <keyword>fetch and max</keyword>
      <keyword>InterlockedMax</keyword>
      <keyword>largest value</keyword>
      <keyword>global maximum</keyword>
      <keyword>max reduction</keyword>
      <keyword>argmax</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicMax</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicMax</refname>
    <refpurpose>atomic maximum on an SSBO or shared integer, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicMax</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicMax</function></funcdef>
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
            The record so far: an integer in a <code>buffer</code> block or a <code>shared</code> variable.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value that may beat it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicMax</function> atomically sets <parameter>mem</parameter>, an integer in a storage
      buffer (SSBO) or in shared memory, to the larger of itself and <parameter>data</parameter>, and
      returns its previous value. Use it for peak brightness, the longest list in a grid, or the highest
      bidder for a resource.
    </para>
    <programlisting>T atomicMax(inout T mem, T data) {
    T old = mem;
    mem = max(old, data);
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Storing the winner's index in a second variable is a race, because a better value can arrive
          between the two writes. Put the score in the high bits and the index in the low bits of one
          integer.
        </para>
      </listitem>
      <listitem>
        <para>A starting value of zero hides the answer when all the signed inputs are negative.</para>
      </listitem>
      <listitem>
        <para>Floats need <constant>GL_EXT_shader_atomic_float2</constant>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicMax</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicMax</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
