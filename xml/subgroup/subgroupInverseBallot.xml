<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupInverseBallot">
  <info>
    <keywordset>
      <keyword>mask to boolean</keyword>
      <keyword>ballot to bool</keyword>
      <keyword>own bit</keyword>
      <keyword>lane mask</keyword>
      <keyword>predicate</keyword>
      <keyword>execution mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupInverseBallot</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupInverseBallot</refname>
    <refpurpose>test this lane's own bit in a ballot mask</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupInverseBallot</function></funcdef>
        <paramdef>uvec4 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>A mask with one bit for each lane. Every active lane must pass the same one.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupInverseBallot</function> returns true if the bit of the calling lane (thread) is set
      in a ballot, which undoes <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>.
      It lets you compute with whole sets of lanes, by shifting and combining masks, and then branch on the
      outcome. The extension is <constant>GL_KHR_shader_subgroup_ballot</constant>.
    </para>
    <programlisting><![CDATA[subgroupInverseBallot(value) = (value & gl_SubgroupEqMask) != uvec4(0u)]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A mask that differs between lanes, such as anything built from
          <varname>gl_SubgroupLtMask</varname>, is not allowed. Use
          <function>subgroupBallotBitExtract</function> for those.
        </para>
      </listitem>
      <listitem>
        <para>Shifting a <code>uvec4</code> does not carry bits from one component to the next.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupInverseBallot</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupInverseBallot</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotBitExtract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupEqMask</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
