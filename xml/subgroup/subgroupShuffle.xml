<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupShuffle">
  <info>
    <keywordset>
      <keyword>WaveReadLaneAt</keyword>
      <keyword>__shfl_sync</keyword>
      <keyword>simd_shuffle</keyword>
      <keyword>warp shuffle</keyword>
      <keyword>permute</keyword>
      <keyword>cross-lane</keyword>
      <keyword>read from another thread</keyword>
      <keyword>exchange data between threads</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupShuffle</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupShuffle</refname>
    <refpurpose>return the value held by another lane of the subgroup, chosen by index</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupShuffle</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupShuffle</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupShuffle</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupShuffle</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupShuffle</function></funcdef>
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
          <para>What this lane makes available to the others.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>id</parameter></term>
        <listitem>
          <para>The lane to read from. Each lane may name a different one.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupShuffle</function> returns the <parameter>value</parameter> of the active lane
      (thread) whose <citerefentry><refentrytitle>gl_SubgroupInvocationID</refentrytitle></citerefentry> is
      <parameter>id</parameter>. It treats a variable as a small array with one element in each lane, and
      indexes it. It replaces a write to shared memory, a barrier and a read. Enable
      <constant>GL_KHR_shader_subgroup_shuffle</constant>.
    </para>
    <para>Shuffling the lane numbers themselves shows where each result comes from:</para>
    <programlisting>subgroupShuffle(gl_SubgroupInvocationID, id) == id</programlisting>
    <para>
      For numbers, this slow version does without a shuffle, though it can lose the sign of a zero. Each lane
      in turn contributes to a sum while the rest pass zero, and those that asked for it keep the total.
    </para>
    <programlisting><![CDATA[T subgroupShuffle(T value, uint id) {
    T fetched = T(0);
    for (uint lane = 0u; lane < gl_SubgroupSize; lane++) {
        T offered = subgroupAdd(lane == gl_SubgroupInvocationID ? value : T(0));
        if (lane == id) fetched = offered;
    }
    return fetched;
}]]></programlisting>
    <para>
      The other shuffles are this one with a computed index, and it can be written with one of them in turn:
    </para>
    <programlisting>subgroupShuffle(value, id) = subgroupShuffleXor(value, id ^ gl_SubgroupInvocationID)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It pulls, and cannot push: <parameter>id</parameter> is where your result comes from, not where
          your value goes.
        </para>
      </listitem>
      <listitem>
        <para>The source lane must be running the same call. Shuffle before a branch, not inside it.</para>
      </listitem>
      <listitem>
        <para><parameter>id</parameter> does not wrap. Past the last lane the result is undefined.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupShuffle</entry>#extin14#</row>
          <row><entry>subgroupShuffle(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupShuffle</entry>#extines31#</row>
          <row><entry>subgroupShuffle(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupShuffleXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffleUp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupRotate</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
