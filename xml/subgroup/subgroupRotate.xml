<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupRotate">
  <info>
    <keywordset>
      <keyword>circular shift</keyword>
      <keyword>cyclic shuffle</keyword>
      <keyword>ring</keyword>
      <keyword>wrap around</keyword>
      <keyword>simd_shuffle_rotate_down</keyword>
      <keyword>warp rotate</keyword>
      <keyword>all pairs</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupRotate</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupRotate</refname>
    <refname>subgroupClusteredRotate</refname>
    <refpurpose>rotate values around the subgroup or a cluster, wrapping at the ends</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupRotate</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupRotate</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupRotate</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupRotate</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupRotate</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupClusteredRotate</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupClusteredRotate</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupClusteredRotate</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupClusteredRotate</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupClusteredRotate</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
        <paramdef>const uint <parameter>clusterSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What this lane passes on.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>delta</parameter></term>
        <listitem>
          <para>How many lanes ahead to read. It must be the same throughout the subgroup.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clusterSize</parameter></term>
        <listitem>
          <para>
            The length of each ring of consecutive lanes: a constant power of two, no larger than the
            subgroup.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupRotate</function> returns the <parameter>value</parameter> of the lane (thread) that
      is <parameter>delta</parameter> places above the caller, wrapping from the last lane of the subgroup
      to the first. Repeating a rotation by one shows every lane's value to every other, as an all-pairs
      simulation needs. The clustered form makes several smaller rings. Enable
      <constant>GL_KHR_shader_subgroup_rotate</constant>.
    </para>
    <programlisting>subgroupRotate(value, delta) = subgroupShuffle(value, (gl_SubgroupInvocationID + delta) % gl_SubgroupSize)
subgroupClusteredRotate(value, delta, clusterSize) = subgroupShuffle(value,
    gl_SubgroupInvocationID / clusterSize * clusterSize + (gl_SubgroupInvocationID + delta) % clusterSize)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The ring includes inactive lanes, and reading one gives an undefined value. In a partly filled
          subgroup it does not close early.
        </para>
      </listitem>
      <listitem>
        <para>
          The extension dates from 2024, so older compilers and drivers lack it. The formulas above are the
          fallback.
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
          <row><entry>subgroupRotate</entry>#extin14#</row>
          <row><entry>subgroupClusteredRotate</entry>#extin14#</row>
          <row><entry>subgroupRotate(genDType), subgroupClusteredRotate(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupRotate</entry>#extines31#</row>
          <row><entry>subgroupClusteredRotate</entry>#extines31#</row>
          <row><entry>subgroupRotate(genDType), subgroupClusteredRotate(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupShuffleDown</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffleXor</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
