<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ballotARB">
  <info>
    <keywordset>
      <keyword>warp vote</keyword>
      <keyword>wave ballot</keyword>
      <keyword>active mask</keyword>
      <keyword>WaveActiveBallot</keyword>
      <keyword>__ballot_sync</keyword>
      <keyword>stream compaction</keyword>
      <keyword>thread mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>ballotARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>ballotARB</refname>
    <refpurpose>collect a boolean from every lane of the subgroup into a 64-bit mask</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint64_t <function>ballotARB</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's bit.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>ballotARB</function> returns a mask in which bit n is set if lane n of the subgroup is
      active and passed <code>true</code>. All other bits are zero, so a ballot of <code>true</code> is the
      set of running lanes. Every active lane gets the same mask.
    </para>
    <para>
      It needs <constant>GL_ARB_shader_ballot</constant> and an extension for <code>uint64_t</code>, such as
      <constant>GL_ARB_gpu_shader_int64</constant>. Its successor is <function>subgroupBallot</function>, of
      which it is the first two words:
    </para>
    <programlisting>ballotARB(value) = packUint2x32(subgroupBallot(value).xy)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Keeping the mask in a <code>uint</code> works with 32 lanes, and drops half the votes with 64.
        </para>
      </listitem>
      <listitem>
        <para>
          The extension allows no more than 64 lanes. <function>subgroupBallot</function> has room for 128.
        </para>
      </listitem>
      <listitem>
        <para>
          The complement of a ballot includes the lanes that did not vote. Take a second ballot of the
          opposite condition.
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
          <row><entry>ballotARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>ballotARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubGroupEqMaskARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>readInvocationARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>anyInvocationARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
