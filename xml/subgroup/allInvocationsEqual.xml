<?xml version="1.0" encoding="UTF-8"?>
<refentry id="allInvocationsEqual">
  <info>
    <keywordset>
      <keyword>group vote</keyword>
      <keyword>threads agree</keyword>
      <keyword>unanimous</keyword>
      <keyword>coherent branch</keyword>
      <keyword>detect divergence</keyword>
      <keyword>allInvocationsEqualARB</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>allInvocationsEqual</refentrytitle></refmeta>
  <refnamediv>
    <refname>allInvocationsEqual</refname>
    <refname>allThreadsEqualNV</refname>
    <refpurpose>vote: true if a condition is the same in all active invocations of a SIMD group</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>allInvocationsEqual</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>allThreadsEqualNV</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The condition that you are about to branch on.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>allInvocationsEqual</function> returns true if <parameter>value</parameter> is the same,
      whether true or false, in every active invocation (thread) of the group that the GPU runs together.
      Use it to choose between specialized code, which is quick only if nobody diverges, and one general
      routine that handles a mixed group.
    </para>
    <programlisting>allInvocationsEqual(value) = allInvocations(value) || !anyInvocation(value)</programlisting>
    <para><function>allThreadsEqualNV</function> is NVIDIA's older name for the same vote.</para>
    <programlisting>allThreadsEqualNV(value) = allInvocationsEqual(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It does not say which way the vote went; test <parameter>value</parameter> for that.</para>
      </listitem>
      <listitem>
        <para>An implementation that does not group invocations may always answer true.</para>
      </listitem>
      <listitem>
        <para>
          It takes only a <code>bool</code>. To compare numbers, use <function>subgroupAllEqual</function>.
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
          <row><entry>allInvocationsEqual</entry>#newin46#</row>
          <row><entry>allThreadsEqualNV</entry>#extin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>allInvocationsEqual</entry>#neveres#</row>
          <row><entry>allThreadsEqualNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>allInvocations</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>anyInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAllEqual</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
