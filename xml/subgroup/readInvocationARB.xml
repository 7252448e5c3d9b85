<?xml version="1.0" encoding="UTF-8"?>
<refentry id="readInvocationARB">
  <info>
    <keywordset>
      <keyword>broadcast</keyword>
      <keyword>readlane</keyword>
      <keyword>readfirstlane</keyword>
      <keyword>WaveReadLaneAt</keyword>
      <keyword>WaveReadLaneFirst</keyword>
      <keyword>scalarization</keyword>
      <keyword>waterfall loop</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>readInvocationARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>readInvocationARB</refname>
    <refname>readFirstInvocationARB</refname>
    <refpurpose>broadcast one lane's value to the whole subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFType <function>readInvocationARB</function></funcdef>
        <paramdef>genFType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>invocationIndex</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>readInvocationARB</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>invocationIndex</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>readInvocationARB</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>invocationIndex</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFType <function>readFirstInvocationARB</function></funcdef>
        <paramdef>genFType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>readFirstInvocationARB</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>readFirstInvocationARB</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What this lane offers.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>invocationIndex</parameter></term>
        <listitem>
          <para>The lane to read. It must be the same in all active lanes.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>readInvocationARB</function> returns the <parameter>value</parameter> of lane
      <parameter>invocationIndex</parameter> to every active lane of the subgroup.
      <function>readFirstInvocationARB</function> returns that of the first active lane. Use them to share
      one lane's result, or to get a value that is the same throughout the subgroup.
    </para>
    <para>In terms of their successors:</para>
    <programlisting>
readInvocationARB(value, invocationIndex) = subgroupShuffle(value, invocationIndex)
readFirstInvocationARB(value) = subgroupShuffle(value, subgroupBallotFindLSB(subgroupBallot(true)))
</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Lanes that pass different indices get undefined results. To let each choose its own source, use
          <function>subgroupShuffle</function>.
        </para>
      </listitem>
      <listitem>
        <para>An inactive lane has no value to give. Inside a branch, lane 0 may be one of those.</para>
      </listitem>
      <listitem>
        <para>There are no overloads for booleans or doubles.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>readInvocationARB</entry>#extin45#</row>
          <row><entry>readFirstInvocationARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>readInvocationARB</entry>#neveres#</row>
          <row><entry>readFirstInvocationARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBroadcastFirst</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubGroupInvocationARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
