<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounterDecrement">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>DecrementCounter</keyword>
      <keyword>consume buffer</keyword>
      <keyword>count down</keyword>
      <keyword>pop</keyword>
      <keyword>free list</keyword>
      <keyword>pre-decrement</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounterDecrement</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounterDecrement</refname>
    <refpurpose>atomically subtract one from an atomic counter, and return its new value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounterDecrement</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The counter to lower.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounterDecrement</function> atomically subtracts one from the counter, and returns its
      new value. No other atomic function reports the value after its change. That makes it the pop to
      <function>atomicCounterIncrement</function>'s push: with the counter as the size of a stack, both give
      the index of the element concerned.
    </para>
    <programlisting>uint atomicCounterDecrement(inout uint c) {
    return --c;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Below zero it wraps to 4294967295. Checking the counter first does not help, since another
          invocation can take the last item in between. Check the result against the capacity, and repair
          the counter afterward.
        </para>
      </listitem>
      <listitem>
        <para>
          Do not push and pop in the same pass: a slot can be popped before its data has been written.
        </para>
      </listitem>
      <listitem>
        <para>When porting to <function>atomicAdd</function>, subtract one from the result as well.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterDecrement</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounterDecrement</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterSubtract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
