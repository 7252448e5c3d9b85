<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupMin">
  <info>
    <keywordset>
      <keyword>WaveActiveMin</keyword>
      <keyword>simd_min</keyword>
      <keyword>warp reduce</keyword>
      <keyword>smallest value</keyword>
      <keyword>running minimum</keyword>
      <keyword>prefix min</keyword>
      <keyword>argmin</keyword>
      <keyword>nearest depth</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupMin</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupMin</refname>
    <refname>subgroupInclusiveMin</refname>
    <refname>subgroupExclusiveMin</refname>
    <refname>subgroupClusteredMin</refname>
    <refname>minInvocationsAMD</refname>
    <refname>minInvocationsNonUniformAMD</refname>
    <refname>minInvocationsInclusiveScanAMD</refname>
    <refname>minInvocationsInclusiveScanNonUniformAMD</refname>
    <refname>minInvocationsExclusiveScanAMD</refname>
    <refname>minInvocationsExclusiveScanNonUniformAMD</refname>
    <refpurpose>minimum across the subgroup: reduction, scan or clustered</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupMin</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupMin</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupMin</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupMin</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupInclusiveMin</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveMin</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveMin</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupInclusiveMin</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupExclusiveMin</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveMin</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveMin</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupExclusiveMin</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupClusteredMin</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredMin</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredMin</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupClusteredMin</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>minInvocationsAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>minInvocationsAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>minInvocationsAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>minInvocationsAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>minInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>minInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>minInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>minInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>minInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>minInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>minInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>minInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>minInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>minInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>minInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>minInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>minInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>minInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>minInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>minInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>minInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>minInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>minInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>minInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's candidate. Each component of a vector competes separately.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            The width of the runs of lanes to search: 1, 2, 4 and so on, written as a constant and no wider
            than the subgroup.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupMin</function> is a reduction: it returns the minimum of
      <parameter>value</parameter> over the active lanes (threads) of the subgroup, to each of them. It
      finds the nearest depth in a tile, or the low corner of a bounding box, in one call. The inclusive
      scan gives the least value up to and including the caller. These and the exclusive scan are in
      <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupInclusiveMin(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T least = value;
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) least = min(least, other);
    }
    return least;
}]]></programlisting>
    <programlisting><![CDATA[subgroupMin(value) = subgroupShuffle(subgroupInclusiveMin(value),
    subgroupBallotFindMSB(subgroupBallot(true)))
subgroupExclusiveMin(value) = subgroupShuffle(subgroupInclusiveMin(value),
    subgroupBallotFindMSB(subgroupBallot(true) & gl_SubgroupLtMask))    if !subgroupElect()]]></programlisting>
    <para>
      The first active lane has no predecessor, so its exclusive result is the top of the type's range:
      infinity, or the largest integer. The clustered form needs
      <constant>GL_KHR_shader_subgroup_clustered</constant>.
    </para>
    <programlisting><![CDATA[T subgroupClusteredMin(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T least = value;
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) least = min(least, other);
    }
    return least;
}]]></programlisting>
    <para>
      AMD had the reduction and the two scans first, under other names. A form may be called in divergent code
      only if its name says that it is non-uniform.
    </para>
    <programlisting>minInvocationsAMD(value) = subgroupMin(value)
minInvocationsNonUniformAMD(value) = subgroupMin(value)
minInvocationsInclusiveScanAMD(value) = subgroupInclusiveMin(value)
minInvocationsInclusiveScanNonUniformAMD(value) = subgroupInclusiveMin(value)
minInvocationsExclusiveScanAMD(value) = subgroupExclusiveMin(value)
minInvocationsExclusiveScanNonUniformAMD(value) = subgroupExclusiveMin(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          You learn the value, not who holds it. Ballot the lanes that match it, and take
          <function>subgroupBallotFindLSB</function> to break ties.
        </para>
      </listitem>
      <listitem>
        <para>
          A NaN loses to any number, so bad data goes unnoticed. If there are only NaNs, the result could be
          anything.
        </para>
      </listitem>
      <listitem>
        <para>
          For Vulkan, glslang 16 writes an invalid module for the uniform AMD forms, unless the shader also
          calls a non-uniform one.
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
          <row><entry>subgroupMin</entry>#extin14#</row>
          <row><entry>subgroupInclusiveMin</entry>#extin14#</row>
          <row><entry>subgroupExclusiveMin</entry>#extin14#</row>
          <row><entry>subgroupClusteredMin</entry>#extin14#</row>
          <row><entry>subgroupMin(genDType), subgroupInclusiveMin(genDType), subgroupExclusiveMin(genDType), subgroupClusteredMin(genDType)</entry>#extin40#</row>
          <row><entry>minInvocationsAMD</entry>#extin45#</row>
          <row><entry>minInvocationsNonUniformAMD</entry>#extin45#</row>
          <row><entry>minInvocationsInclusiveScanAMD</entry>#extin45#</row>
          <row><entry>minInvocationsInclusiveScanNonUniformAMD</entry>#extin45#</row>
          <row><entry>minInvocationsExclusiveScanAMD</entry>#extin45#</row>
          <row><entry>minInvocationsExclusiveScanNonUniformAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupMin</entry>#extines31#</row>
          <row><entry>subgroupInclusiveMin</entry>#extines31#</row>
          <row><entry>subgroupExclusiveMin</entry>#extines31#</row>
          <row><entry>subgroupClusteredMin</entry>#extines31#</row>
          <row><entry>subgroupMin(genDType), subgroupInclusiveMin(genDType), subgroupExclusiveMin(genDType), subgroupClusteredMin(genDType)</entry>#neveres#</row>
          <row><entry>minInvocationsAMD</entry>#neveres#</row>
          <row><entry>minInvocationsNonUniformAMD</entry>#neveres#</row>
          <row><entry>minInvocationsInclusiveScanAMD</entry>#neveres#</row>
          <row><entry>minInvocationsInclusiveScanNonUniformAMD</entry>#neveres#</row>
          <row><entry>minInvocationsExclusiveScanAMD</entry>#neveres#</row>
          <row><entry>minInvocationsExclusiveScanNonUniformAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
