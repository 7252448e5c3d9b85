<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBallotBitExtract">
  <info>
    <keywordset>
      <keyword>test bit</keyword>
      <keyword>ballot bit</keyword>
      <keyword>is lane active</keyword>
      <keyword>read vote</keyword>
      <keyword>lane mask</keyword>
      <keyword>warp mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBallotBitExtract</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBallotBitExtract</refname>
    <refpurpose>test whether one lane's bit is set in a ballot mask</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupBallotBitExtract</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>index</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>A ballot, or any mask laid out like one.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>index</parameter></term>
        <listitem>
          <para>The lane to ask about. It may differ from caller to caller.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupBallotBitExtract</function> returns true if bit number <parameter>index</parameter>
      of a ballot is set, counting from the lowest bit of its first component. Use it to see how a neighbor
      voted, or to check that a lane is active before trusting a shuffle from it. Although it is part of
      <constant>GL_KHR_shader_subgroup_ballot</constant>, it involves no other lane.
    </para>
    <programlisting><![CDATA[subgroupBallotBitExtract(value, index) = ((value[index / 32u] >> (index % 32u)) & 1u) == 1u]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>index &gt;= gl_SubgroupSize</code>. Watch for lane 0 subtracting
          one, which wraps to a huge number.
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
          <row><entry>subgroupBallotBitExtract</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBallotBitExtract</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupInverseBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
