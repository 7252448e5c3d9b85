<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupAny">
  <info>
    <keywordset>
      <keyword>WaveActiveAnyTrue</keyword>
      <keyword>__any_sync</keyword>
      <keyword>simd_any</keyword>
      <keyword>warp vote</keyword>
      <keyword>wave vote</keyword>
      <keyword>any thread</keyword>
      <keyword>at least one</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupAny</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupAny</refname>
    <refpurpose>vote: true if a condition is true in any active lane of the subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupAny</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>Whether this lane says yes.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupAny</function> returns true if <parameter>value</parameter> is true in at least one
      active lane (thread) of the subgroup, and false otherwise. All of them get the same answer. As a loop
      condition it keeps all the lanes in the loop until the slowest is finished, so they remain available
      for shuffles and reductions. It belongs to <constant>GL_KHR_shader_subgroup_vote</constant>.
    </para>
    <programlisting>subgroupAny(value) = subgroupBallot(value) != uvec4(0u)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Lanes that voted false enter the branch too. The code in it must be harmless for them.</para>
      </listitem>
      <listitem>
        <para>
          On the right of <code>||</code> or <code>&amp;&amp;</code>, the call is skipped by some lanes,
          whose votes are then missing.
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
          <row><entry>subgroupAny</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupAny</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupAll</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>anyInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
