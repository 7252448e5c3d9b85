<?xml version="1.0" encoding="UTF-8"?>
<refentry id="writeInvocationAMD">
  <info>
    <keywordset>
      <keyword>writelane</keyword>
      <keyword>v_writelane</keyword>
      <keyword>set one lane</keyword>
      <keyword>insert</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>writeInvocationAMD</refentrytitle></refmeta>
  <refnamediv>
    <refname>writeInvocationAMD</refname>
    <refpurpose>replace the value of one lane, and leave the others as they are</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>writeInvocationAMD</function></funcdef>
        <paramdef>genType <parameter>inputValue</parameter></paramdef>
        <paramdef>genType <parameter>writeValue</parameter></paramdef>
        <paramdef>uint <parameter>invocationIndex</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>writeInvocationAMD</function></funcdef>
        <paramdef>genIType <parameter>inputValue</parameter></paramdef>
        <paramdef>genIType <parameter>writeValue</parameter></paramdef>
        <paramdef>uint <parameter>invocationIndex</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>writeInvocationAMD</function></funcdef>
        <paramdef>genUType <parameter>inputValue</parameter></paramdef>
        <paramdef>genUType <parameter>writeValue</parameter></paramdef>
        <paramdef>uint <parameter>invocationIndex</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>inputValue</parameter></term>
        <listitem>
          <para>What every lane but one gets back.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>writeValue</parameter></term>
        <listitem>
          <para>What the chosen lane gets. It must be the same throughout the subgroup.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>invocationIndex</parameter></term>
        <listitem>
          <para>The number of that lane, which must also be the same throughout.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>writeInvocationAMD</function> returns <parameter>writeValue</parameter> in the lane numbered
      <parameter>invocationIndex</parameter>, and each lane's own <parameter>inputValue</parameter> in the
      rest. It is the reverse of <function>readInvocationARB</function>: it puts a value that the whole
      subgroup shares into a single lane. On any GPU, a comparison does the same:
    </para>
    <programlisting>writeInvocationAMD(inputValue, writeValue, invocationIndex) =
    gl_SubgroupInvocationID == invocationIndex ? writeValue : inputValue</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>No lane writes into another. The value changes only where the caller stores the result.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>writeInvocationAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>writeInvocationAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>readInvocationARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>swizzleInvocationsAMD</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupInvocationID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
