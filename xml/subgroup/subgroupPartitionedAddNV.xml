<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupPartitionedAddNV">
  <info>
    <keywordset>
      <keyword>WaveMultiPrefixSum</keyword>
      <keyword>WaveMultiPrefixProduct</keyword>
      <keyword>segmented scan</keyword>
      <keyword>reduce by key</keyword>
      <keyword>prefix sum by key</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupPartitionedAddNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupPartitionedAddNV</refname>
    <refname>subgroupPartitionedInclusiveAddNV</refname>
    <refname>subgroupPartitionedExclusiveAddNV</refname>
    <refname>subgroupPartitionedMulNV</refname>
    <refname>subgroupPartitionedInclusiveMulNV</refname>
    <refname>subgroupPartitionedExclusiveMulNV</refname>
    <refpurpose>sum or product within each part of a partitioned subgroup: reduction or scan</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedAddNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedAddNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedAddNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedAddNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedInclusiveAddNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedInclusiveAddNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveAddNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveAddNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedExclusiveAddNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedExclusiveAddNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveAddNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveAddNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedMulNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedMulNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedMulNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedMulNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedInclusiveMulNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedInclusiveMulNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveMulNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveMulNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedExclusiveMulNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedExclusiveMulNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveMulNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveMulNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's term or factor. Vectors are taken component by component.</para>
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
      These are <function>subgroupAdd</function> and <function>subgroupMul</function> with a separate result
      for each part of the subgroup. Where a cluster is a fixed run of lanes, a part is any set of them, named
      by <parameter>ballot</parameter>. The scans go in lane order: the inclusive one counts the caller, and
      the exclusive one gives the first lane of a part 0 for a sum and 1 for a product.
    </para>
    <para>Each acts as if the parts took turns at the ordinary function:</para>
    <programlisting>T subgroupPartitionedExclusiveAddNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveAdd(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveAddNV(value, ballot) = subgroupPartitionedExclusiveAddNV(value, ballot) + value
subgroupPartitionedAddNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveAddNV(value, ballot),
    subgroupBallotFindMSB(ballot & subgroupBallot(true)))]]></programlisting>
    <programlisting>T subgroupPartitionedExclusiveMulNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveMul(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveMulNV(value, ballot) = subgroupPartitionedExclusiveMulNV(value, ballot) * value
subgroupPartitionedMulNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveMulNV(value, ballot),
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
      <listitem>
        <para>
          The GPU chooses the order of the operations, so floats may round otherwise on another device.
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
          <row><entry>subgroupPartitionedAddNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedAddNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedInclusiveAddNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveAddNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedExclusiveAddNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveAddNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedMulNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedMulNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedInclusiveMulNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveMulNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedExclusiveMulNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveMulNV(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupPartitionedAddNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedAddNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedInclusiveAddNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveAddNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedExclusiveAddNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveAddNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedMulNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedMulNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedInclusiveMulNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveMulNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedExclusiveMulNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveMulNV(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupPartitionNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupPartitionedMinNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupPartitionedAndNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMul</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
