<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupAnd">
  <info>
    <keywordset>
      <keyword>WaveActiveBitAnd</keyword>
      <keyword>simd_and</keyword>
      <keyword>warp reduce</keyword>
      <keyword>prefix AND</keyword>
      <keyword>intersection of masks</keyword>
      <keyword>common bits</keyword>
      <keyword>logical AND</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupAnd</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupAnd</refname>
    <refname>subgroupInclusiveAnd</refname>
    <refname>subgroupExclusiveAnd</refname>
    <refname>subgroupClusteredAnd</refname>
    <refpurpose>bitwise AND across the subgroup: reduction, scan or clustered</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupAnd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupAnd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupAnd</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveAnd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveAnd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupInclusiveAnd</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveAnd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveAnd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupExclusiveAnd</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredAnd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredAnd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupClusteredAnd</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's flags. Booleans are combined logically.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            The size of each independent set of lanes, as a constant power of two within the subgroup's
            size.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupAnd</function> is a reduction: it returns the bitwise AND of
      <parameter>value</parameter> over the active lanes (threads) of the subgroup, or the logical AND for
      booleans. On an integer it holds 32 unanimous votes at once, one in each bit. The scans show which
      bits have survived as far as a given lane; the exclusive one starts with every bit set, or with
      <code>true</code>. They require <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupExclusiveAnd(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T bits = ~T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) bits &= other;
    }
    return bits;
}]]></programlisting>
    <programlisting><![CDATA[subgroupInclusiveAnd(value) = subgroupExclusiveAnd(value) & value
subgroupAnd(value) = subgroupShuffle(subgroupInclusiveAnd(value),
    subgroupBallotFindMSB(subgroupBallot(true)))]]></programlisting>
    <para>
      <constant>GL_KHR_shader_subgroup_clustered</constant> adds a vote within each cluster, such as the
      eight corners of a box.
    </para>
    <programlisting><![CDATA[T subgroupClusteredAnd(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T bits = ~T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) bits &= other;
    }
    return bits;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>A lane that should abstain must pass all ones. Zero vetoes everything.</para>
      </listitem>
      <listitem>
        <para>
          For a single boolean, <function>subgroupAll</function> does the same and needs only the vote
          extension.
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
          <row><entry>subgroupAnd</entry>#extin14#</row>
          <row><entry>subgroupInclusiveAnd</entry>#extin14#</row>
          <row><entry>subgroupExclusiveAnd</entry>#extin14#</row>
          <row><entry>subgroupClusteredAnd</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupAnd</entry>#extines31#</row>
          <row><entry>subgroupInclusiveAnd</entry>#extines31#</row>
          <row><entry>subgroupExclusiveAnd</entry>#extines31#</row>
          <row><entry>subgroupClusteredAnd</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAll</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAnd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
