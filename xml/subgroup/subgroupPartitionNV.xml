<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupPartitionNV">
  <info>
    <keywordset>
      <keyword>WaveMatch</keyword>
      <keyword>__match_any_sync</keyword>
      <keyword>match</keyword>
      <keyword>group by key</keyword>
      <keyword>deduplicate</keyword>
      <keyword>partition</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupPartitionNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupPartitionNV</refname>
    <refpurpose>a ballot of the lanes that have the same value as this one</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec4 <function>subgroupPartitionNV</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uvec4 <function>subgroupPartitionNV</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uvec4 <function>subgroupPartitionNV</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uvec4 <function>subgroupPartitionNV</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uvec4 <function>subgroupPartitionNV</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's key. Vectors match only if all their components do.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupPartitionNV</function> groups the active lanes of a subgroup by
      <parameter>value</parameter>, and gives each lane the ballot of its own group. The ballots form a
      partition: every active lane is in exactly one. Pass them to
      <function>subgroupPartitionedAddNV</function> and its kin to reduce each group by itself.
    </para>
    <programlisting>uvec4 subgroupPartitionNV(T value) {
    for (;;) {
        T first = subgroupBroadcastFirst(value);
        if (subgroupElect() || value == first) return subgroupBallot(true);
    }
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A NaN equals nothing, so do not expect the lanes that hold one to be grouped. Each still has its own
          bit set.
        </para>
      </listitem>
      <listitem>
        <para>Only the lanes of one subgroup are compared. Other subgroups may hold the same key.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupPartitionNV</entry>#extin14#</row>
          <row><entry>subgroupPartitionNV(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupPartitionNV</entry>#extines31#</row>
          <row><entry>subgroupPartitionNV(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupPartitionedAddNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAllEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
