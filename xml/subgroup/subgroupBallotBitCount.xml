<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBallotBitCount">
  <info>
    <keywordset>
      <keyword>WaveActiveCountBits</keyword>
      <keyword>WavePrefixCountBits</keyword>
      <keyword>ballot popcount</keyword>
      <keyword>count active lanes</keyword>
      <keyword>count votes</keyword>
      <keyword>stream compaction</keyword>
      <keyword>mbcnt</keyword>
      <keyword>rank</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBallotBitCount</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBallotBitCount</refname>
    <refname>subgroupBallotInclusiveBitCount</refname>
    <refname>subgroupBallotExclusiveBitCount</refname>
    <refname>mbcntAMD</refname>
    <refpurpose>count the set bits of a ballot, in total or as a prefix count up to this lane</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>subgroupBallotBitCount</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>subgroupBallotInclusiveBitCount</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>subgroupBallotExclusiveBitCount</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>mbcntAMD</function></funcdef>
        <paramdef>uint64_t <parameter>mask</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>A mask of lanes, usually from <function>subgroupBallot</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>mask</parameter></term>
        <listitem>
          <para>A ballot of 64 bits, as <function>ballotARB</function> gives.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupBallotBitCount</function> returns the number of lanes (threads) whose bit is set in
      a ballot. The inclusive form counts only up to the caller's bit, and the exclusive form stops just
      before it. These functions of <constant>GL_KHR_shader_subgroup_ballot</constant> are the quick way to
      compact a list. The total says how many slots the subgroup needs. The exclusive count, of the votes
      before yours, is your own slot. The inclusive count adds your vote to that.
    </para>
    <programlisting><![CDATA[uint subgroupBallotBitCount(uvec4 value) {
    uint count = 0u;
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++)
        count += (value[lane / 32u] >> (lane % 32u)) & 1u;
    return count;
}]]></programlisting>
    <programlisting><![CDATA[subgroupBallotInclusiveBitCount(value) = subgroupBallotBitCount(value & gl_SubgroupLeMask)
subgroupBallotExclusiveBitCount(value) = subgroupBallotBitCount(value & gl_SubgroupLtMask)]]></programlisting>
    <para><function>mbcntAMD</function> is AMD's exclusive count, for a ballot in one 64-bit integer.</para>
    <programlisting>mbcntAMD(mask) = subgroupBallotExclusiveBitCount(uvec4(unpackUint2x32(mask), 0u, 0u))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Bits past the subgroup's size are ignored, so this is not a general 128-bit
          <function>bitCount</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          A lane that voted false still gets an exclusive count, the same as the next voter's. Only voters
          should write.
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
          <row><entry>subgroupBallotBitCount</entry>#extin14#</row>
          <row><entry>subgroupBallotInclusiveBitCount</entry>#extin14#</row>
          <row><entry>subgroupBallotExclusiveBitCount</entry>#extin14#</row>
          <row><entry>mbcntAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBallotBitCount</entry>#extines31#</row>
          <row><entry>subgroupBallotInclusiveBitCount</entry>#extines31#</row>
          <row><entry>subgroupBallotExclusiveBitCount</entry>#extines31#</row>
          <row><entry>mbcntAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupExclusiveAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBroadcastFirst</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
