<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupPartitionedAndNV">
  <info>
    <keywordset>
      <keyword>WaveMultiPrefixBitAnd</keyword>
      <keyword>WaveMultiPrefixBitOr</keyword>
      <keyword>WaveMultiPrefixBitXor</keyword>
      <keyword>merge flags by key</keyword>
      <keyword>segmented scan</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupPartitionedAndNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupPartitionedAndNV</refname>
    <refname>subgroupPartitionedInclusiveAndNV</refname>
    <refname>subgroupPartitionedExclusiveAndNV</refname>
    <refname>subgroupPartitionedOrNV</refname>
    <refname>subgroupPartitionedInclusiveOrNV</refname>
    <refname>subgroupPartitionedExclusiveOrNV</refname>
    <refname>subgroupPartitionedXorNV</refname>
    <refname>subgroupPartitionedInclusiveXorNV</refname>
    <refname>subgroupPartitionedExclusiveXorNV</refname>
    <refpurpose>bitwise or logical AND, OR or XOR within each part of a partitioned subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedAndNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedAndNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedAndNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveAndNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveAndNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedInclusiveAndNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveAndNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveAndNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedExclusiveAndNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedOrNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedOrNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedOrNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveOrNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveOrNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedInclusiveOrNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveOrNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveOrNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedExclusiveOrNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedXorNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedXorNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedXorNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveXorNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveXorNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedInclusiveXorNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveXorNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveXorNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupPartitionedExclusiveXorNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's bits, or its truth value. Vectors are taken component by component.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>ballot</parameter></term>
        <listitem>
          <para>
            The lanes of this lane's part, itself among them. Every active lane that it names must pass the
            same ballot.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These are <function>subgroupAnd</function>, <function>subgroupOr</function> and
      <function>subgroupXor</function> with a separate result for each part of the subgroup, which
      <parameter>ballot</parameter> names. The scans go in lane order. An exclusive AND starts each part with
      every bit set, and the other two start it with none.
    </para>
    <para>Each acts as if the parts took turns at the ordinary function:</para>
    <programlisting>T subgroupPartitionedExclusiveAndNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveAnd(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveAndNV(value, ballot) = subgroupPartitionedExclusiveAndNV(value, ballot) & value
subgroupPartitionedAndNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveAndNV(value, ballot),
    subgroupBallotFindMSB(ballot & subgroupBallot(true)))]]></programlisting>
    <programlisting>T subgroupPartitionedExclusiveOrNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveOr(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveOrNV(value, ballot) = subgroupPartitionedExclusiveOrNV(value, ballot) | value
subgroupPartitionedOrNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveOrNV(value, ballot),
    subgroupBallotFindMSB(ballot & subgroupBallot(true)))]]></programlisting>
    <programlisting>T subgroupPartitionedExclusiveXorNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveXor(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveXorNV(value, ballot) = subgroupPartitionedExclusiveXorNV(value, ballot) ^ value
subgroupPartitionedXorNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveXorNV(value, ballot),
    subgroupBallotFindMSB(ballot & subgroupBallot(true)))]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if a ballot leaves out its own lane, or names an active lane that passes
          another ballot. Those from <function>subgroupPartitionNV</function> do neither.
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
          <row><entry>subgroupPartitionedAndNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveAndNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveAndNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedOrNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveOrNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveOrNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedXorNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveXorNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveXorNV</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupPartitionedAndNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveAndNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveAndNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedOrNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveOrNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveOrNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedXorNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveXorNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveXorNV</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupPartitionNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupPartitionedAddNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupXor</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
