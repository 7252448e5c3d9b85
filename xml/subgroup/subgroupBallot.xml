<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBallot">
  <info>
    <keywordset>
      <keyword>WaveActiveBallot</keyword>
      <keyword>__ballot_sync</keyword>
      <keyword>simd_ballot</keyword>
      <keyword>warp vote</keyword>
      <keyword>active mask</keyword>
      <keyword>__activemask</keyword>
      <keyword>execution mask</keyword>
      <keyword>lane mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBallot</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBallot</refname>
    <refpurpose>return a bit mask of the active lanes in which a condition is true</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec4 <function>subgroupBallot</function></funcdef>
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
      <function>subgroupBallot</function> returns a 128-bit mask with one bit for each lane (thread) of the
      subgroup, set if that lane is active and its <parameter>value</parameter> is true. Lanes 0 to 31 fill
      <code>.x</code> from its lowest bit, the next 32 fill <code>.y</code>, and so on. Inactive lanes
      contribute zeros, so a ballot of <code>true</code> is the set of running lanes. Enable
      <constant>GL_KHR_shader_subgroup_ballot</constant>, which also brings the functions that count and
      search the mask.
    </para>
    <programlisting>subgroupBallot(value) = subgroupOr(value ? gl_SubgroupEqMask : uvec4(0u))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Reading only <code>.x</code> works on a 32-lane GPU and drops half the votes on a 64-lane one.
        </para>
      </listitem>
      <listitem>
        <para>
          Complementing a ballot does not give the lanes that voted false, since it includes those that did
          not vote. Take a second ballot of the opposite condition.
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
          <row><entry>subgroupBallot</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBallot</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBallotBitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupInverseBallot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupLtMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
