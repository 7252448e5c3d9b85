<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupPartitionedMinNV">
  <info>
    <keywordset>
      <keyword>segmented minimum</keyword>
      <keyword>segmented maximum</keyword>
      <keyword>reduce by key</keyword>
      <keyword>nearest for each pixel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupPartitionedMinNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupPartitionedMinNV</refname>
    <refname>subgroupPartitionedInclusiveMinNV</refname>
    <refname>subgroupPartitionedExclusiveMinNV</refname>
    <refname>subgroupPartitionedMaxNV</refname>
    <refname>subgroupPartitionedInclusiveMaxNV</refname>
    <refname>subgroupPartitionedExclusiveMaxNV</refname>
    <refpurpose>minimum or maximum within each part of a partitioned subgroup: reduction or scan</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedMinNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedMinNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedMinNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedMinNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedInclusiveMinNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedInclusiveMinNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveMinNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveMinNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedExclusiveMinNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedExclusiveMinNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveMinNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveMinNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedMaxNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedMaxNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedMaxNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedMaxNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedInclusiveMaxNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedInclusiveMaxNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedInclusiveMaxNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedInclusiveMaxNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupPartitionedExclusiveMaxNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupPartitionedExclusiveMaxNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupPartitionedExclusiveMaxNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uvec4 <parameter>ballot</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupPartitionedExclusiveMaxNV</function></funcdef>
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
          <para>This lane's candidate. Vectors are taken component by component.</para>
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
      These are <function>subgroupMin</function> and <function>subgroupMax</function> with a separate result
      for each part of the subgroup, which <parameter>ballot</parameter> names. The scans give the best value
      so far, in lane order: the inclusive one counts the caller, and the exclusive one does not.
    </para>
    <para>Each acts as if the parts took turns at the ordinary function:</para>
    <programlisting>T subgroupPartitionedExclusiveMinNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveMin(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveMinNV(value, ballot) = min(subgroupPartitionedExclusiveMinNV(value, ballot), value)
subgroupPartitionedMinNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveMinNV(value, ballot),
    subgroupBallotFindMSB(ballot & subgroupBallot(true)))]]></programlisting>
    <programlisting>T subgroupPartitionedExclusiveMaxNV(T value, uvec4 ballot) {
    for (;;) {
        if (ballot == subgroupBroadcastFirst(ballot)) return subgroupExclusiveMax(value);
    }
}</programlisting>
    <programlisting><![CDATA[subgroupPartitionedInclusiveMaxNV(value, ballot) = max(subgroupPartitionedExclusiveMaxNV(value, ballot), value)
subgroupPartitionedMaxNV(value, ballot) = subgroupShuffle(subgroupPartitionedInclusiveMaxNV(value, ballot),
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
          The first lane of a part has nothing before it. An exclusive minimum gives it the top of the type's
          range, and a maximum the bottom, which for floats are infinities.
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
          <row><entry>subgroupPartitionedMinNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedMinNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedInclusiveMinNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveMinNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedExclusiveMinNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveMinNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedMaxNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedMaxNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedInclusiveMaxNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedInclusiveMaxNV(genDType)</entry>#extin40#</row>
          <row><entry>subgroupPartitionedExclusiveMaxNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionedExclusiveMaxNV(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupPartitionedMinNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedMinNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedInclusiveMinNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveMinNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedExclusiveMinNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveMinNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedMaxNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedMaxNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedInclusiveMaxNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedInclusiveMaxNV(genDType)</entry>#neveres#</row>
          <row><entry>subgroupPartitionedExclusiveMaxNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionedExclusiveMaxNV(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupPartitionNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupPartitionedAddNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMax</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
