<?xml version="1.0" encoding="UTF-8"?>
<refentry id="anyInvocation">
  <info>
    <keywordset>
      <keyword>group vote</keyword>
      <keyword>any thread</keyword>
      <keyword>at least one</keyword>
      <keyword>uniform branch</keyword>
      <keyword>divergence</keyword>
      <keyword>lockstep</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>anyInvocation</refentrytitle></refmeta>
  <refnamediv>
    <refname>anyInvocation</refname>
    <refname>anyThreadNV</refname>
    <refpurpose>vote: true if a condition is true in any active invocation of a SIMD group</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>anyInvocation</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>anyThreadNV</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This invocation's condition.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>anyInvocation</function> returns true if <parameter>value</parameter> is true in at least
      one active invocation (thread) of the group that the GPU runs together, and false otherwise. A GPU
      that runs invocations in lockstep pays for both sides of a divergent branch. If one of them needs the
      general path, all may as well take it. This is core GLSL's own vote; where the group is a subgroup, it
      agrees with the extension's:
    </para>
    <programlisting>anyInvocation(value) = subgroupAny(value)</programlisting>
    <para><function>anyThreadNV</function> is NVIDIA's older name for the same vote.</para>
    <programlisting>anyThreadNV(value) = anyInvocation(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The grouping is unspecified, and a group of one is allowed. All you can rely on is that passing
          true gets you true, so use it for speed and never for results.
        </para>
      </listitem>
      <listitem>
        <para>Helper invocations outside the triangle may vote.</para>
      </listitem>
      <listitem>
        <para>
          Before GLSL 4.60, <constant>GL_ARB_shader_group_vote</constant> has it as
          <code>anyInvocationARB</code>.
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
          <row><entry>anyInvocation</entry>#newin46#</row>
          <row><entry>anyThreadNV</entry>#extin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>anyInvocation</entry>#neveres#</row>
          <row><entry>anyThreadNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>allInvocations</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>allInvocationsEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
