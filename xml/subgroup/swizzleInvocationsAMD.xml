<?xml version="1.0" encoding="UTF-8"?>
<refentry id="swizzleInvocationsAMD">
  <info>
    <keywordset>
      <keyword>ds_swizzle</keyword>
      <keyword>lane permute</keyword>
      <keyword>butterfly</keyword>
      <keyword>quad permute</keyword>
      <keyword>cross-lane</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>swizzleInvocationsAMD</refentrytitle></refmeta>
  <refnamediv>
    <refname>swizzleInvocationsAMD</refname>
    <refname>swizzleInvocationsMaskedAMD</refname>
    <refpurpose>exchange values between lanes in a fixed pattern, within fours or within 32</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>swizzleInvocationsAMD</function></funcdef>
        <paramdef>genType <parameter>data</parameter></paramdef>
        <paramdef>const uvec4 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>swizzleInvocationsAMD</function></funcdef>
        <paramdef>genIType <parameter>data</parameter></paramdef>
        <paramdef>const uvec4 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>swizzleInvocationsAMD</function></funcdef>
        <paramdef>genUType <parameter>data</parameter></paramdef>
        <paramdef>const uvec4 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>swizzleInvocationsMaskedAMD</function></funcdef>
        <paramdef>genType <parameter>data</parameter></paramdef>
        <paramdef>const uvec3 <parameter>mask</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>swizzleInvocationsMaskedAMD</function></funcdef>
        <paramdef>genIType <parameter>data</parameter></paramdef>
        <paramdef>const uvec3 <parameter>mask</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>swizzleInvocationsMaskedAMD</function></funcdef>
        <paramdef>genUType <parameter>data</parameter></paramdef>
        <paramdef>const uvec3 <parameter>mask</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value that this lane offers.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>For each lane of a run of four, which of the four it reads: constants from 0 to 3.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>mask</parameter></term>
        <listitem>
          <para>
            What to AND, then OR, then XOR with a lane's number to get the lane that it reads: constants from
            0 to 31.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These are shuffles whose pattern is known when the shader is compiled.
      <function>swizzleInvocationsAMD</function> applies one pattern to every run of four lanes.
      <function>swizzleInvocationsMaskedAMD</function> works within runs of 32, and finds the lane to read
      from the low five bits of the caller's number.
    </para>
    <programlisting><![CDATA[T swizzleInvocationsAMD(T data, uvec4 offset) {
    uint lane = gl_SubgroupInvocationID;
    uint source = lane - lane % 4u + offset[lane % 4u];
    T other = subgroupShuffle(data, source);
    return subgroupBallotBitExtract(subgroupBallot(true), source) ? other : T(0);
}]]></programlisting>
    <programlisting><![CDATA[T swizzleInvocationsMaskedAMD(T data, uvec3 mask) {
    uint lane = gl_SubgroupInvocationID;
    uint source = lane - lane % 32u + (((lane & mask.x) | mask.y) ^ mask.z);
    T other = subgroupShuffle(data, source);
    return subgroupBallotBitExtract(subgroupBallot(true), source) ? other : T(0);
}]]></programlisting>
    <para>
      A lane that reads an inactive one gets zero. With <function>subgroupShuffle</function>, which does the
      same job on every GPU, that result is undefined.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          To leave a lane's number as it is, <code>mask.x</code> must be 31. With zero there, all 32 lanes
          read the same one.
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
          <row><entry>swizzleInvocationsAMD</entry>#extin45#</row>
          <row><entry>swizzleInvocationsMaskedAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>swizzleInvocationsAMD</entry>#neveres#</row>
          <row><entry>swizzleInvocationsMaskedAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffleXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>writeInvocationAMD</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
