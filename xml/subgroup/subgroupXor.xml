<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupXor">
  <info>
    <keywordset>
      <keyword>WaveActiveBitXor</keyword>
      <keyword>simd_xor</keyword>
      <keyword>warp reduce</keyword>
      <keyword>prefix XOR</keyword>
      <keyword>exclusive or</keyword>
      <keyword>parity</keyword>
      <keyword>checksum</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupXor</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupXor</refname>
    <refname>subgroupInclusiveXor</refname>
    <refname>subgroupExclusiveXor</refname>
    <refname>subgroupClusteredXor</refname>
    <refpurpose>bitwise XOR across the subgroup: reduction, scan or clustered</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupXor</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupXor</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupXor</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveXor</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveXor</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupInclusiveXor</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveXor</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveXor</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupExclusiveXor</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredXor</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredXor</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupClusteredXor</function></funcdef>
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
          <para>The bits that this lane toggles, or a boolean toggle.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            The number of lanes in each parity group: a power of two, constant, and no more than the
            subgroup holds.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupXor</function> is a reduction: it returns the bitwise XOR of
      <parameter>value</parameter> over the active lanes (threads) of the subgroup, or the logical XOR for
      booleans. A bit is set when an odd number of active lanes set it. The scans follow a switch that each
      lane may flip: the exclusive one gives its state on arrival, initially off, and the inclusive one its
      state afterward. That fills spans between edges, and undoes XOR delta coding. Use
      <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupExclusiveXor(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T bits = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) bits ^= other;
    }
    return bits;
}]]></programlisting>
    <programlisting>subgroupInclusiveXor(value) = subgroupExclusiveXor(value) ^ value
subgroupXor(value) = subgroupShuffle(subgroupInclusiveXor(value),
    subgroupBallotFindMSB(subgroupBallot(true)))</programlisting>
    <para>
      For a parity word over each block of lanes, enable
      <constant>GL_KHR_shader_subgroup_clustered</constant>.
    </para>
    <programlisting><![CDATA[T subgroupClusteredXor(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T bits = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) bits ^= other;
    }
    return bits;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A value that is the same in every lane cancels out, or not, according to how many lanes are
          active.
        </para>
      </listitem>
      <listitem>
        <para>
          <function>subgroupShuffleXor</function> is unrelated. It applies XOR to lane numbers, not to
          values.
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
          <row><entry>subgroupXor</entry>#extin14#</row>
          <row><entry>subgroupInclusiveXor</entry>#extin14#</row>
          <row><entry>subgroupExclusiveXor</entry>#extin14#</row>
          <row><entry>subgroupClusteredXor</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupXor</entry>#extines31#</row>
          <row><entry>subgroupInclusiveXor</entry>#extines31#</row>
          <row><entry>subgroupExclusiveXor</entry>#extines31#</row>
          <row><entry>subgroupClusteredXor</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffleXor</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
