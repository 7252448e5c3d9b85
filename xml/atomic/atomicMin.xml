<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicMin">
  <refmeta><refentrytitle>atomicMin</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicMin</refname>
    <refpurpose>atomically keep the smaller of a stored integer and a new one</refpurpose>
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
      <function>atomicMin</function> finds the least of many invocations' values without their taking turns:
      the nearest depth in a tile, the low corner of a bounding box, the first index that passes a test.
      What ends up in <parameter>mem</parameter> does not depend on their order. The caller receives the
      minimum as it stood before its own offer.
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
          It takes no floats. Their bits, from <function>floatBitsToUint</function>, sort correctly as long
          as no value is negative, not even −0.0.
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
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
