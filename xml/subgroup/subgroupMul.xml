<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupMul">
  <info>
    <keywordset>
      <keyword>WaveActiveProduct</keyword>
      <keyword>WavePrefixProduct</keyword>
      <keyword>simd_product</keyword>
      <keyword>warp reduce</keyword>
      <keyword>multiply</keyword>
      <keyword>cumulative product</keyword>
      <keyword>transmittance</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupMul</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupMul</refname>
    <refname>subgroupInclusiveMul</refname>
    <refname>subgroupExclusiveMul</refname>
    <refname>subgroupClusteredMul</refname>
    <refpurpose>product across the subgroup: reduction, prefix product (scan) or clustered</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupMul</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupMul</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupMul</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupMul</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupInclusiveMul</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveMul</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveMul</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupInclusiveMul</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupExclusiveMul</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveMul</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveMul</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupExclusiveMul</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupClusteredMul</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredMul</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredMul</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupClusteredMul</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's factor, taken one component at a time.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            The number of neighboring lanes in each product. A power of two, known at compile time and not
            above the subgroup's size.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupMul</function> is a reduction: it returns the product of
      <parameter>value</parameter> over the active lanes (threads) of the subgroup, to each of them. The two
      scans are prefix products. The natural use is transparency: with one layer in each lane, the exclusive
      scan is the light that reaches a layer, the inclusive scan what leaves it, and
      <function>subgroupMul</function> what gets through them all. The first active lane's exclusive result
      is 1. Enable <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupExclusiveMul(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T product = T(1);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) product *= other;
    }
    return product;
}]]></programlisting>
    <programlisting>subgroupInclusiveMul(value) = subgroupExclusiveMul(value) * value
subgroupMul(value) = subgroupShuffle(subgroupInclusiveMul(value),
    subgroupBallotFindMSB(subgroupBallot(true)))</programlisting>
    <para>
      With <constant>GL_KHR_shader_subgroup_clustered</constant>, several short products can share a
      subgroup:
    </para>
    <programlisting><![CDATA[T subgroupClusteredMul(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T product = T(1);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) product *= other;
    }
    return product;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Dozens of factors overflow or vanish quickly: 32 twos already wrap a <code>uint</code> to zero.
          For probabilities, add logarithms instead.
        </para>
      </listitem>
      <listitem>
        <para>A lane with nothing to contribute must pass 1, not 0.</para>
      </listitem>
      <listitem>
        <para>
          Do not get the exclusive product by dividing the inclusive one. A zero factor makes that a
          division by zero.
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
          <row><entry>subgroupMul</entry>#extin14#</row>
          <row><entry>subgroupInclusiveMul</entry>#extin14#</row>
          <row><entry>subgroupExclusiveMul</entry>#extin14#</row>
          <row><entry>subgroupClusteredMul</entry>#extin14#</row>
          <row><entry>subgroupMul(genDType), subgroupInclusiveMul(genDType), subgroupExclusiveMul(genDType), subgroupClusteredMul(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupMul</entry>#extines31#</row>
          <row><entry>subgroupInclusiveMul</entry>#extines31#</row>
          <row><entry>subgroupExclusiveMul</entry>#extines31#</row>
          <row><entry>subgroupClusteredMul</entry>#extines31#</row>
          <row><entry>subgroupMul(genDType), subgroupInclusiveMul(genDType), subgroupExclusiveMul(genDType), subgroupClusteredMul(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffleXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
