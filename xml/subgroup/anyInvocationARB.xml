<?xml version="1.0" encoding="UTF-8"?>
<refentry id="anyInvocationARB">
  <info>
    <keywordset>
      <keyword>warp vote</keyword>
      <keyword>wave vote</keyword>
      <keyword>divergence</keyword>
      <keyword>uniform branch</keyword>
      <keyword>WaveActiveAnyTrue</keyword>
      <keyword>WaveActiveAllTrue</keyword>
      <keyword>__any_sync</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>anyInvocationARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>anyInvocationARB</refname>
    <refname>allInvocationsARB</refname>
    <refname>allInvocationsEqualARB</refname>
    <refpurpose>whether a condition is true in any, or all, of the invocations that run together</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>anyInvocationARB</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>allInvocationsARB</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>allInvocationsEqualARB</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This invocation's vote.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions take a vote among the active invocations of a group that the GPU runs together, and
      return the outcome to each. <function>anyInvocationARB</function> is true if at least one passed
      <code>true</code>, <function>allInvocationsARB</function> if all did, and
      <function>allInvocationsEqualARB</function> if all passed the same value. Use them to send a whole
      group down one side of a branch.
    </para>
    <para>GLSL 4.60 has them without the suffix. Where the group is a subgroup:</para>
    <programlisting>anyInvocationARB(value) = subgroupBallot(value) != uvec4(0u)
allInvocationsARB(value) = !anyInvocationARB(!value)
allInvocationsEqualARB(value) = allInvocationsARB(value) || !anyInvocationARB(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The grouping is unspecified, can change from frame to frame, and may be one invocation to a group.
          Both sides of the branch should give the same result.
        </para>
      </listitem>
      <listitem>
        <para>
          The outcome is not dynamically uniform, since another group may vote otherwise. It does not make
          an index into an array of samplers safe.
        </para>
      </listitem>
      <listitem>
        <para>Helper invocations outside the triangle may vote.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>anyInvocationARB</entry>#extin43#</row>
          <row><entry>allInvocationsARB</entry>#extin43#</row>
          <row><entry>allInvocationsEqualARB</entry>#extin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>anyInvocationARB</entry>#neveres#</row>
          <row><entry>allInvocationsARB</entry>#neveres#</row>
          <row><entry>allInvocationsEqualARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>anyInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>allInvocations</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>allInvocationsEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ballotARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
