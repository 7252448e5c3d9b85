<?xml version="1.0" encoding="UTF-8"?>
<refentry id="allInvocations">
  <info>
    <keywordset>
      <keyword>group vote</keyword>
      <keyword>all threads</keyword>
      <keyword>unanimous</keyword>
      <keyword>uniform branch</keyword>
      <keyword>fast path</keyword>
      <keyword>divergence</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>allInvocations</refentrytitle></refmeta>
  <refnamediv>
    <refname>allInvocations</refname>
    <refname>allThreadsNV</refname>
    <refpurpose>vote: true if a condition is true in all active invocations of a SIMD group</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>allInvocations</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>allThreadsNV</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>Whether this invocation could use the shortcut.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>allInvocations</function> returns true if <parameter>value</parameter> is true in every
      active invocation (thread) of the group that the GPU runs together, and false otherwise. A fast path
      saves time only when the whole hardware group takes it. This vote makes that decision for the group,
      counting only the invocations that reach the call. On a device with subgroups you can think of it as:
    </para>
    <programlisting>allInvocations(value) = subgroupAll(value)</programlisting>
    <para><function>allThreadsNV</function> is NVIDIA's older name for the same vote.</para>
    <programlisting>allThreadsNV(value) = allInvocations(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Passing true need not get you true, so the slow path has to handle the easy cases as well.
        </para>
      </listitem>
      <listitem>
        <para>Who shares a group can change from run to run. The two paths should give the same answer.</para>
      </listitem>
      <listitem>
        <para>
          The older spelling, from <constant>GL_ARB_shader_group_vote</constant>, is
          <code>allInvocationsARB</code>.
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
          <row><entry>allInvocations</entry>#newin46#</row>
          <row><entry>allThreadsNV</entry>#extin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>allInvocations</entry>#neveres#</row>
          <row><entry>allThreadsNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>anyInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>allInvocationsEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAll</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
