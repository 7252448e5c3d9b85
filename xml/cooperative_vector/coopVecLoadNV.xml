<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopVecLoadNV">
  <info>
    <keywordset>
      <keyword>coopvecNV</keyword>
      <keyword>feature vector</keyword>
      <keyword>latent code</keyword>
      <keyword>neural shading</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopVecLoadNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopVecLoadNV</refname>
    <refname>coopVecStoreNV</refname>
    <refpurpose>load a cooperative vector from a buffer or shared array, or store one there</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopVecLoadNV</function></funcdef>
        <paramdef>out coopvecNV <parameter>v</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopVecStoreNV</function></funcdef>
        <paramdef>coopvecNV <parameter>v</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The vector. Its type says how many bytes are moved.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>buf</parameter></term>
        <listitem>
          <para>An array of scalars or vectors, in a buffer or in <code>shared</code> memory.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Where the vector starts in the array, in bytes: a multiple of 16.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These copy the components of a <code>coopvecNV</code> from or to consecutive places in memory. A
      cooperative vector belongs to one invocation, so each may use its own offset, under any control flow.
    </para>
    <para>
      Such a vector cannot itself be declared in a buffer or in shared memory. It can be indexed, and has the
      arithmetic operators. These built-ins take it too: <function>atan</function>,
      <function>clamp</function>, <function>exp</function>, <function>fma</function>,
      <function>log</function>, <function>max</function>, <function>min</function>, <function>step</function>
      and <function>tanh</function>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The offset counts bytes, whatever the array's type.</para>
      </listitem>
      <listitem>
        <para>Nothing is converted. The bits of the array are taken as the vector's components.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopVecLoadNV</entry>#extin45#</row>
          <row><entry>coopVecStoreNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopVecLoadNV</entry>#extines32#</row>
          <row><entry>coopVecStoreNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopVecMatMulNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopVecOuterProductAccumulateNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
