<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupMax">
  <info>
    <keywordset>
      <keyword>WaveActiveMax</keyword>
      <keyword>simd_max</keyword>
      <keyword>warp reduce</keyword>
      <keyword>largest value</keyword>
      <keyword>running maximum</keyword>
      <keyword>prefix max</keyword>
      <keyword>max pooling</keyword>
      <keyword>softmax</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupMax</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupMax</refname>
    <refname>subgroupInclusiveMax</refname>
    <refname>subgroupExclusiveMax</refname>
    <refname>subgroupClusteredMax</refname>
    <refname>maxInvocationsAMD</refname>
    <refname>maxInvocationsNonUniformAMD</refname>
    <refname>maxInvocationsInclusiveScanAMD</refname>
    <refname>maxInvocationsInclusiveScanNonUniformAMD</refname>
    <refname>maxInvocationsExclusiveScanAMD</refname>
    <refname>maxInvocationsExclusiveScanNonUniformAMD</refname>
    <refpurpose>maximum across the subgroup: reduction, scan or clustered</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupMax</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupMax</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupMax</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupMax</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupInclusiveMax</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveMax</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveMax</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupInclusiveMax</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupExclusiveMax</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveMax</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveMax</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupExclusiveMax</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupClusteredMax</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredMax</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredMax</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupClusteredMax</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>maxInvocationsAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>maxInvocationsAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>maxInvocationsAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>maxInvocationsAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>maxInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>maxInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>maxInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>maxInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>maxInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>maxInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>maxInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>maxInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>maxInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>maxInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>maxInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>maxInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>maxInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>maxInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>maxInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>maxInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>maxInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>maxInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>maxInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>maxInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What this lane enters. For vectors, the result may mix components from different lanes.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            How many adjacent lanes are pooled. It has to be a constant power of two that fits in the
            subgroup.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupMax</function> is a reduction: it returns the maximum of
      <parameter>value</parameter> over the active lanes (threads) of the subgroup, to each of them. Use it
      to scale a block of data, to steady a softmax, or to agree on a loop count that suits everyone. The
      scans track the record as it grows from lane to lane. Turn them on with
      <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupInclusiveMax(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T most = value;
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) most = max(most, other);
    }
    return most;
}]]></programlisting>
    <programlisting><![CDATA[subgroupMax(value) = subgroupShuffle(subgroupInclusiveMax(value),
    subgroupBallotFindMSB(subgroupBallot(true)))
subgroupExclusiveMax(value) = subgroupShuffle(subgroupInclusiveMax(value),
    subgroupBallotFindMSB(subgroupBallot(true) & gl_SubgroupLtMask))    if !subgroupElect()]]></programlisting>
    <para>
      In the first active lane, the exclusive scan gives the bottom of the range: minus infinity, the most
      negative <code>int</code>, or an unsigned zero. For max pooling over small groups of lanes, enable
      <constant>GL_KHR_shader_subgroup_clustered</constant>.
    </para>
    <programlisting><![CDATA[T subgroupClusteredMax(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T most = value;
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) most = max(most, other);
    }
    return most;
}]]></programlisting>
    <para>
      AMD had the reduction and the two scans first, under other names. A form may be called in divergent code
      only if its name says that it is non-uniform.
    </para>
    <programlisting>maxInvocationsAMD(value) = subgroupMax(value)
maxInvocationsNonUniformAMD(value) = subgroupMax(value)
maxInvocationsInclusiveScanAMD(value) = subgroupInclusiveMax(value)
maxInvocationsInclusiveScanNonUniformAMD(value) = subgroupInclusiveMax(value)
maxInvocationsExclusiveScanAMD(value) = subgroupExclusiveMax(value)
maxInvocationsExclusiveScanNonUniformAMD(value) = subgroupExclusiveMax(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          For floats, that first exclusive result is fine to compare with, but can turn into a NaN if you
          multiply it by zero.
        </para>
      </listitem>
      <listitem>
        <para>Padding idle lanes with 0.0 is wrong when the real values can all be negative.</para>
      </listitem>
      <listitem>
        <para>
          NaNs are passed over in favor of numbers, which <function>max</function> does not promise. With
          nothing but NaNs, there is no telling what comes back.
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
          <row><entry>subgroupMax</entry>#extin14#</row>
          <row><entry>subgroupInclusiveMax</entry>#extin14#</row>
          <row><entry>subgroupExclusiveMax</entry>#extin14#</row>
          <row><entry>subgroupClusteredMax</entry>#extin14#</row>
          <row><entry>subgroupMax(genDType), subgroupInclusiveMax(genDType), subgroupExclusiveMax(genDType), subgroupClusteredMax(genDType)</entry>#extin40#</row>
          <row><entry>maxInvocationsAMD</entry>#extin45#</row>
          <row><entry>maxInvocationsNonUniformAMD</entry>#extin45#</row>
          <row><entry>maxInvocationsInclusiveScanAMD</entry>#extin45#</row>
          <row><entry>maxInvocationsInclusiveScanNonUniformAMD</entry>#extin45#</row>
          <row><entry>maxInvocationsExclusiveScanAMD</entry>#extin45#</row>
          <row><entry>maxInvocationsExclusiveScanNonUniformAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupMax</entry>#extines31#</row>
          <row><entry>subgroupInclusiveMax</entry>#extines31#</row>
          <row><entry>subgroupExclusiveMax</entry>#extines31#</row>
          <row><entry>subgroupClusteredMax</entry>#extines31#</row>
          <row><entry>subgroupMax(genDType), subgroupInclusiveMax(genDType), subgroupExclusiveMax(genDType), subgroupClusteredMax(genDType)</entry>#neveres#</row>
          <row><entry>maxInvocationsAMD</entry>#neveres#</row>
          <row><entry>maxInvocationsNonUniformAMD</entry>#neveres#</row>
          <row><entry>maxInvocationsInclusiveScanAMD</entry>#neveres#</row>
          <row><entry>maxInvocationsInclusiveScanNonUniformAMD</entry>#neveres#</row>
          <row><entry>maxInvocationsExclusiveScanAMD</entry>#neveres#</row>
          <row><entry>maxInvocationsExclusiveScanNonUniformAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
