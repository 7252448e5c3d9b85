<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBallotFindLSB">
  <info>
    <keywordset>
      <keyword>first active lane</keyword>
      <keyword>last active lane</keyword>
      <keyword>find first set</keyword>
      <keyword>ffs</keyword>
      <keyword>bit scan</keyword>
      <keyword>least significant bit</keyword>
      <keyword>most significant bit</keyword>
      <keyword>leader thread</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBallotFindLSB</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBallotFindLSB</refname>
    <refname>subgroupBallotFindMSB</refname>
    <refpurpose>return the index of the lowest or highest lane that is set in a ballot</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>subgroupBallotFindLSB</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>subgroupBallotFindMSB</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The mask to search. Bits beyond the subgroup's size do not count.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupBallotFindLSB</function> returns the index of the lowest set bit of a ballot, which
      is the first lane (thread) in it. <function>subgroupBallotFindMSB</function> returns that of the
      highest. Feed the index to <function>subgroupShuffle</function> to fetch that lane's data: the first
      hit along a ray, for example. Both are in <constant>GL_KHR_shader_subgroup_ballot</constant>.
    </para>
    <programlisting><![CDATA[uint subgroupBallotFindLSB(uvec4 value) {
    uint lane = 0u;
    while (lane < gl_SubgroupSize && !subgroupBallotBitExtract(value, lane)) lane++;
    return lane;
}]]></programlisting>
    <programlisting><![CDATA[uint subgroupBallotFindMSB(uvec4 value) {
    uint lane = gl_SubgroupSize - 1u;
    while (lane > 0u && !subgroupBallotBitExtract(value, lane)) lane--;
    return lane;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          An empty mask has no defined answer. Do not expect the −1 of <function>findLSB</function> and
          <function>findMSB</function>; test the mask first.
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
          <row><entry>subgroupBallotFindLSB</entry>#extin14#</row>
          <row><entry>subgroupBallotFindMSB</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBallotFindLSB</entry>#extines31#</row>
          <row><entry>subgroupBallotFindMSB</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupLeMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
