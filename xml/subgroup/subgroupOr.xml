<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupOr">
  <info>
    <keywordset>
      <keyword>WaveActiveBitOr</keyword>
      <keyword>simd_or</keyword>
      <keyword>warp reduce</keyword>
      <keyword>prefix OR</keyword>
      <keyword>union of masks</keyword>
      <keyword>merge flags</keyword>
      <keyword>logical OR</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupOr</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupOr</refname>
    <refname>subgroupInclusiveOr</refname>
    <refname>subgroupExclusiveOr</refname>
    <refname>subgroupClusteredOr</refname>
    <refpurpose>bitwise OR across the subgroup: reduction, scan or clustered</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subgroupOr</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupOr</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupOr</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveOr</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveOr</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupInclusiveOr</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveOr</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveOr</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupExclusiveOr</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredOr</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredOr</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupClusteredOr</function></funcdef>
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
          <para>The bits, or the boolean, that this lane contributes.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            How many consecutive lanes merge their bits. Use a constant power of two, up to
            <varname>gl_SubgroupSize</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupOr</function> is a reduction: it returns the bitwise OR of
      <parameter>value</parameter> over the active lanes (threads) of the subgroup, or the logical OR for
      booleans. That is the union of the lanes' sets. A tiled renderer merges its pixels' light masks this
      way, so that the whole subgroup can walk one list without diverging. The scans tell a lane what has
      been seen before it, starting from nothing. The extension to enable is
      <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupExclusiveOr(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T bits = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) bits |= other;
    }
    return bits;
}]]></programlisting>
    <programlisting>subgroupInclusiveOr(value) = subgroupExclusiveOr(value) | value
subgroupOr(value) = subgroupShuffle(subgroupInclusiveOr(value),
    subgroupBallotFindMSB(subgroupBallot(true)))</programlisting>
    <para>
      The clustered form, in <constant>GL_KHR_shader_subgroup_clustered</constant>, is a neat way to pack
      several lanes' small fields into one word.
    </para>
    <programlisting><![CDATA[T subgroupClusteredOr(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T bits = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) bits |= other;
    }
    return bits;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The union has entries that this lane did not ask for. Test your own mask again where that would
          change the result.
        </para>
      </listitem>
      <listitem>
        <para>
          When packing, mask each field first. A negative <code>int</code> has all its high bits set, and
          floods the others.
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
          <row><entry>subgroupOr</entry>#extin14#</row>
          <row><entry>subgroupInclusiveOr</entry>#extin14#</row>
          <row><entry>subgroupExclusiveOr</entry>#extin14#</row>
          <row><entry>subgroupClusteredOr</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupOr</entry>#extines31#</row>
          <row><entry>subgroupInclusiveOr</entry>#extines31#</row>
          <row><entry>subgroupExclusiveOr</entry>#extines31#</row>
          <row><entry>subgroupClusteredOr</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicOr</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
