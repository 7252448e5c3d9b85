<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupAdd">
  <info>
    <keywordset>
      <keyword>WaveActiveSum</keyword>
      <keyword>WavePrefixSum</keyword>
      <keyword>warp reduce</keyword>
      <keyword>wave sum</keyword>
      <keyword>parallel reduction</keyword>
      <keyword>prefix sum</keyword>
      <keyword>cumulative sum</keyword>
      <keyword>inclusive scan</keyword>
      <keyword>exclusive scan</keyword>
      <keyword>simd_sum</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupAdd</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupAdd</refname>
    <refname>subgroupInclusiveAdd</refname>
    <refname>subgroupExclusiveAdd</refname>
    <refname>subgroupClusteredAdd</refname>
    <refname>addInvocationsAMD</refname>
    <refname>addInvocationsNonUniformAMD</refname>
    <refname>addInvocationsInclusiveScanAMD</refname>
    <refname>addInvocationsInclusiveScanNonUniformAMD</refname>
    <refname>addInvocationsExclusiveScanAMD</refname>
    <refname>addInvocationsExclusiveScanNonUniformAMD</refname>
    <refpurpose>sum across the subgroup: reduction, prefix sum (scan) or clustered sum</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupAdd</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupAdd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupAdd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupAdd</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupInclusiveAdd</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupInclusiveAdd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupInclusiveAdd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupInclusiveAdd</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupExclusiveAdd</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupExclusiveAdd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupExclusiveAdd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupExclusiveAdd</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupClusteredAdd</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredAdd</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredAdd</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupClusteredAdd</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>addInvocationsAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>addInvocationsAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>addInvocationsAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addInvocationsAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>addInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>addInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>addInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addInvocationsNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>addInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>addInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>addInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addInvocationsInclusiveScanAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>addInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>addInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>addInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addInvocationsInclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>addInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>addInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>addInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addInvocationsExclusiveScanAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>addInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>addInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>addInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addInvocationsExclusiveScanNonUniformAMD</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's term. Vectors are summed component by component.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            How many consecutive lanes share a total: a constant power of two, at most
            <varname>gl_SubgroupSize</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupAdd</function> is a reduction: it returns the sum of <parameter>value</parameter>
      over the active lanes (threads) of the subgroup, to each of them, with no shared memory and no
      barrier. The two scans are prefix sums, and give running totals in lane order. The exclusive one stops
      just short of the caller, so it turns sizes into offsets; the inclusive one counts the caller too. All
      three need <constant>GL_KHR_shader_subgroup_arithmetic</constant>.
    </para>
    <programlisting><![CDATA[T subgroupExclusiveAdd(T value) {
    uvec4 earlier = subgroupBallot(true) & gl_SubgroupLtMask;
    T sum = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        if (subgroupBallotBitExtract(earlier, lane)) sum += other;
    }
    return sum;
}]]></programlisting>
    <programlisting>subgroupInclusiveAdd(value) = subgroupExclusiveAdd(value) + value
subgroupAdd(value) = subgroupShuffle(subgroupInclusiveAdd(value),
    subgroupBallotFindMSB(subgroupBallot(true)))</programlisting>
    <para>
      <function>subgroupClusteredAdd</function>, from <constant>GL_KHR_shader_subgroup_clustered</constant>,
      keeps a separate total for each aligned run of lanes.
    </para>
    <programlisting><![CDATA[T subgroupClusteredAdd(T value, uint clusterSize) {
    uvec4 running = subgroupBallot(true);
    T sum = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T other = subgroupShuffle(value, lane);
        bool inCluster = lane / clusterSize == gl_SubgroupInvocationID / clusterSize;
        if (inCluster && subgroupBallotBitExtract(running, lane)) sum += other;
    }
    return sum;
}]]></programlisting>
    <para>
      AMD had the reduction and the two scans first, under other names. A form may be called in divergent code
      only if its name says that it is non-uniform.
    </para>
    <programlisting>addInvocationsAMD(value) = subgroupAdd(value)
addInvocationsNonUniformAMD(value) = subgroupAdd(value)
addInvocationsInclusiveScanAMD(value) = subgroupInclusiveAdd(value)
addInvocationsInclusiveScanNonUniformAMD(value) = subgroupInclusiveAdd(value)
addInvocationsExclusiveScanAMD(value) = subgroupExclusiveAdd(value)
addInvocationsExclusiveScanNonUniformAMD(value) = subgroupExclusiveAdd(value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The order of the additions is up to the GPU, so float sums can differ between devices, by more
          than the last bits where terms cancel. Integer sums are exact, and wrap.
        </para>
      </listitem>
      <listitem>
        <para>
          The total covers one subgroup, not the workgroup. Combine subgroups through shared memory or
          <function>atomicAdd</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          For an average, divide by <code>subgroupAdd(1.0)</code>. <varname>gl_SubgroupSize</varname> also
          counts lanes that are not running.
        </para>
      </listitem>
      <listitem>
        <para>
          In a fragment shader, helpers may or may not be counted. Have them pass zero, by testing
          <varname>gl_HelperInvocation</varname>.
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
          <row><entry>subgroupAdd</entry>#extin14#</row>
          <row><entry>subgroupInclusiveAdd</entry>#extin14#</row>
          <row><entry>subgroupExclusiveAdd</entry>#extin14#</row>
          <row><entry>subgroupClusteredAdd</entry>#extin14#</row>
          <row><entry>subgroupAdd(genDType), subgroupInclusiveAdd(genDType), subgroupExclusiveAdd(genDType), subgroupClusteredAdd(genDType)</entry>#extin40#</row>
          <row><entry>addInvocationsAMD</entry>#extin45#</row>
          <row><entry>addInvocationsNonUniformAMD</entry>#extin45#</row>
          <row><entry>addInvocationsInclusiveScanAMD</entry>#extin45#</row>
          <row><entry>addInvocationsInclusiveScanNonUniformAMD</entry>#extin45#</row>
          <row><entry>addInvocationsExclusiveScanAMD</entry>#extin45#</row>
          <row><entry>addInvocationsExclusiveScanNonUniformAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupAdd</entry>#extines31#</row>
          <row><entry>subgroupInclusiveAdd</entry>#extines31#</row>
          <row><entry>subgroupExclusiveAdd</entry>#extines31#</row>
          <row><entry>subgroupClusteredAdd</entry>#extines31#</row>
          <row><entry>subgroupAdd(genDType), subgroupInclusiveAdd(genDType), subgroupExclusiveAdd(genDType), subgroupClusteredAdd(genDType)</entry>#neveres#</row>
          <row><entry>addInvocationsAMD</entry>#neveres#</row>
          <row><entry>addInvocationsNonUniformAMD</entry>#neveres#</row>
          <row><entry>addInvocationsInclusiveScanAMD</entry>#neveres#</row>
          <row><entry>addInvocationsInclusiveScanNonUniformAMD</entry>#neveres#</row>
          <row><entry>addInvocationsExclusiveScanAMD</entry>#neveres#</row>
          <row><entry>addInvocationsExclusiveScanNonUniformAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupMul</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotBitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
