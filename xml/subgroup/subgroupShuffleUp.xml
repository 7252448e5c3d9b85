<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupShuffleUp">
  <info>
    <keywordset>
      <keyword>__shfl_up_sync</keyword>
      <keyword>__shfl_down_sync</keyword>
      <keyword>simd_shuffle_up</keyword>
      <keyword>simd_shuffle_down</keyword>
      <keyword>warp shuffle</keyword>
      <keyword>shift lanes</keyword>
      <keyword>previous lane</keyword>
      <keyword>next lane</keyword>
      <keyword>neighbor thread</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupShuffleUp</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupShuffleUp</refname>
    <refname>subgroupShuffleDown</refname>
    <refpurpose>return the value held a given number of lanes below or above this one</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupShuffleUp</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupShuffleUp</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupShuffleUp</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupShuffleUp</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupShuffleUp</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupShuffleDown</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupShuffleDown</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupShuffleDown</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupShuffleDown</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupShuffleDown</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>delta</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's element of the sequence.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>delta</parameter></term>
        <listitem>
          <para>How many lanes the values move.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupShuffleUp</function> returns the <parameter>value</parameter> of the lane (thread)
      that is <parameter>delta</parameter> places below the caller, and
      <function>subgroupShuffleDown</function> that of the lane as far above. They give a lane its
      neighbor's value, for differences, small filters and hand-written scans. The names say which way the
      <emphasis>data</emphasis> moves, not where the caller looks. They have an extension of their own,
      <constant>GL_KHR_shader_subgroup_shuffle_relative</constant>.
    </para>
    <programlisting>subgroupShuffleUp(value, delta) = subgroupShuffle(value, gl_SubgroupInvocationID - delta)
subgroupShuffleDown(value, delta) = subgroupShuffle(value, gl_SubgroupInvocationID + delta)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Lanes whose source is off the end get an undefined value, whereas in CUDA they keep their own. To
          wrap round, use <function>subgroupRotate</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          Fix up the end lanes after the call. If they skip it, they are inactive, and their neighbors read
          garbage instead.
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
          <row><entry>subgroupShuffleUp</entry>#extin14#</row>
          <row><entry>subgroupShuffleDown</entry>#extin14#</row>
          <row><entry>subgroupShuffleUp(genDType), subgroupShuffleDown(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupShuffleUp</entry>#extines31#</row>
          <row><entry>subgroupShuffleDown</entry>#extines31#</row>
          <row><entry>subgroupShuffleUp(genDType), subgroupShuffleDown(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupRotate</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupInclusiveAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
