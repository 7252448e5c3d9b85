<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupAll">
  <info>
    <keywordset>
      <keyword>WaveActiveAllTrue</keyword>
      <keyword>__all_sync</keyword>
      <keyword>simd_all</keyword>
      <keyword>warp vote</keyword>
      <keyword>wave vote</keyword>
      <keyword>all threads</keyword>
      <keyword>unanimous</keyword>
      <keyword>early out</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupAll</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupAll</refname>
    <refpurpose>vote: true if a condition is true in every active lane of the subgroup</refpurpose>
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
      <function>subgroupAll</function> returns true if <parameter>value</parameter> is true in every active
      lane (thread) of the subgroup, and false otherwise. All of them get the same answer. A branch on it
      never diverges, so the subgroup can take a shortcut together, or leave a loop together once all its
      lanes are done. Enable <constant>GL_KHR_shader_subgroup_vote</constant>.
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
