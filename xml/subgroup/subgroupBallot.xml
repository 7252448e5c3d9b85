<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBallot">
  <refmeta><refentrytitle>subgroupBallot</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBallot</refname>
    <refpurpose>collect a boolean from every lane of the subgroup into a bit mask</refpurpose>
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
      <function>subgroupBallot</function> shows every lane how all the others voted. Lanes 0 to 31 fill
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
