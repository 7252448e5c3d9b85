<?xml version="1.0" encoding="UTF-8"?>
<refentry id="assumeEXT">
  <info>
    <keywordset>
      <keyword>__builtin_assume</keyword>
      <keyword>__assume</keyword>
      <keyword>unreachable</keyword>
      <keyword>optimization hint</keyword>
      <keyword>invariant</keyword>
      <keyword>assert</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>assumeEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>assumeEXT</refname>
    <refpurpose>promise the compiler that a condition is true</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>assumeEXT</function></funcdef>
        <paramdef>bool <parameter>condition</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>condition</parameter></term>
        <listitem>
          <para>What is true whenever an invocation reaches the call.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>assumeEXT</function> lets the compiler take <parameter>condition</parameter> for granted, and
      returns nothing. Knowing a range or an alignment, the compiler may drop a test or simplify a loop.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not an assertion. Nothing checks the promise, and breaking it in any invocation is undefined
          behavior.
        </para>
      </listitem>
      <listitem>
        <para>A later test of the same condition may be removed, so it no longer protects you.</para>
      </listitem>
      <listitem>
        <para>For what is only usually true, use <function>expectEXT</function>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>assumeEXT</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>assumeEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>expectEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>debugPrintfEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
