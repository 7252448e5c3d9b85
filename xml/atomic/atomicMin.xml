<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicMin">
  <info>
    <keywordset>
      <keyword>fetch and min</keyword>
      <keyword>InterlockedMin</keyword>
      <keyword>smallest value</keyword>
      <keyword>global minimum</keyword>
      <keyword>min reduction</keyword>
      <keyword>nearest depth</keyword>
      <keyword>bounding box</keyword>
      <keyword>SSBO</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicMin</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicMin</refname>
    <refpurpose>atomic minimum on an SSBO or shared integer, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicMin</function></funcdef>
        <paramdef>inout uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicMin</function></funcdef>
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
          <para>The running minimum, in a storage buffer or in shared memory.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>This invocation's candidate.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicMin</function> atomically sets <parameter>mem</parameter>, an integer in a storage
      buffer (SSBO) or in shared memory, to the smaller of itself and <parameter>data</parameter>, and
      returns its previous value. It finds the least of many invocations' values without a lock: the nearest
      depth in a tile, the low corner of a bounding box, the first index that passes a test. What ends up in
      <parameter>mem</parameter> does not depend on their order.
    </para>
    <programlisting>T atomicMin(inout T mem, T data) {
    T old = mem;
    mem = min(old, data);
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Start <parameter>mem</parameter> at the largest value, not zero. A <code>shared</code> variable
          starts as garbage, so set it and call <function>barrier</function> first.
        </para>
      </listitem>
      <listitem>
        <para>
          Floats need <constant>GL_EXT_shader_atomic_float2</constant>. Their bits, from
          <function>floatBitsToUint</function>, sort correctly as long as no value is negative, not even
          −0.0.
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
          <row><entry>atomicMin</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicMin</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
