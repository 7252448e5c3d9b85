<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBroadcastFirst">
  <info>
    <keywordset>
      <keyword>WaveReadLaneFirst</keyword>
      <keyword>simd_broadcast_first</keyword>
      <keyword>readfirstlane</keyword>
      <keyword>scalarization</keyword>
      <keyword>make uniform</keyword>
      <keyword>waterfall loop</keyword>
      <keyword>warp broadcast</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBroadcastFirst</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBroadcastFirst</refname>
    <refpurpose>broadcast the first active lane's value to the whole subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupBroadcastFirst</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupBroadcastFirst</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupBroadcastFirst</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupBroadcastFirst</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupBroadcastFirst</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's candidate; the lowest active lane's wins.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupBroadcastFirst</function> returns the <parameter>value</parameter> of the active
      lane (thread) with the lowest index, to every active lane of the subgroup. That is the lane that
      <function>subgroupElect</function> picks, so its source is always active. Use it to share the result
      of an atomic that one lane performed, or to show the compiler that a value is the same everywhere. It
      needs <constant>GL_KHR_shader_subgroup_ballot</constant>.
    </para>
    <programlisting>subgroupBroadcastFirst(value) = subgroupShuffle(value, subgroupBallotFindLSB(subgroupBallot(true)))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Call it after the elected lane's <code>if</code> block has closed. Inside, no other lane is there
          to receive the value.
        </para>
      </listitem>
      <listitem>
        <para>
          Once lanes have diverged, as after an early <code>return</code> or in a loop that peels off one
          value at a time, they need not rejoin where the source suggests.
          <constant>GL_EXT_maximal_reconvergence</constant> has an attribute that makes them.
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
          <row><entry>subgroupBroadcastFirst</entry>#extin14#</row>
          <row><entry>subgroupBroadcastFirst(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBroadcastFirst</entry>#extines31#</row>
          <row><entry>subgroupBroadcastFirst(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupElect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAllEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotBitCount</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
