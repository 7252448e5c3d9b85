<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBroadcast">
  <info>
    <keywordset>
      <keyword>WaveReadLaneAt</keyword>
      <keyword>simd_broadcast</keyword>
      <keyword>readlane</keyword>
      <keyword>warp broadcast</keyword>
      <keyword>copy from thread</keyword>
      <keyword>share value</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBroadcast</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBroadcast</refname>
    <refpurpose>broadcast one chosen lane's value to the whole subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupBroadcast</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupBroadcast</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupBroadcast</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupBroadcast</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupBroadcast</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What this lane offers. Only the chosen lane's is used.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>id</parameter></term>
        <listitem>
          <para>
            The lane to read. It must be a constant up to SPIR-V 1.4; from 1.5 it need only be the same in
            all lanes, if Vulkan's feature <code>subgroupBroadcastDynamicId</code> is enabled.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupBroadcast</function>, from <constant>GL_KHR_shader_subgroup_ballot</constant>,
      returns the <parameter>value</parameter> of lane <parameter>id</parameter> to every active lane
      (thread) of the subgroup. It is a shuffle in which all lanes name the same source, and knowing that
      may let the GPU use a cheaper instruction.
    </para>
    <programlisting>subgroupBroadcast(value, id) = subgroupShuffle(value, id)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The source lane must exist and be active, or the result is undefined. If any lane will do,
          <function>subgroupBroadcastFirst</function> is always safe.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>gl_SubgroupSize - 1u</code> is not a constant. To read the last lane on older targets, use
          <function>subgroupShuffle</function>.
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
          <row><entry>subgroupBroadcast</entry>#extin14#</row>
          <row><entry>subgroupBroadcast(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBroadcast</entry>#extines31#</row>
          <row><entry>subgroupBroadcast(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBroadcastFirst</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
