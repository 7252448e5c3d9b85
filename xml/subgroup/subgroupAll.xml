<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupAll">
  <refmeta><refentrytitle>subgroupAll</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupAll</refname>
    <refpurpose>vote on whether a condition holds in every active lane of the subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupAll</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's vote.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupAll</function> gives every lane the same verdict: true only if nobody voted false. A
      branch on it never diverges, so the subgroup can take a shortcut together, or leave a loop together
      once all its lanes are done. Enable <constant>GL_KHR_shader_subgroup_vote</constant>.
    </para>
    <programlisting>subgroupAll(value) = subgroupBallot(!value) == uvec4(0u)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Lanes that have returned or branched away do not vote, so "all" can be a single lane.</para>
      </listitem>
      <listitem>
        <para>
          If the shortcut changes the result even slightly, the image shows blocks in the shape of the
          subgroups.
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
          <row><entry>subgroupAll</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupAll</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAllEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>allInvocations</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
