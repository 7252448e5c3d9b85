<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupAllEqual">
  <info>
    <keywordset>
      <keyword>WaveActiveAllEqual</keyword>
      <keyword>__match_all_sync</keyword>
      <keyword>warp vote</keyword>
      <keyword>wave uniform</keyword>
      <keyword>same value in all threads</keyword>
      <keyword>detect divergence</keyword>
      <keyword>scalarization</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupAllEqual</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupAllEqual</refname>
    <refpurpose>vote: true if a value is the same in every active lane of the subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupAllEqual</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>subgroupAllEqual</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>subgroupAllEqual</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>subgroupAllEqual</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>subgroupAllEqual</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The scalar or vector to compare across lanes. A vector must match in every component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupAllEqual</function> returns true if <parameter>value</parameter> is the same in
      every active lane (thread) of the subgroup, and false otherwise. Neighboring pixels often share a
      material or a light list, and then one load or one atomic can serve them all. It is in
      <constant>GL_KHR_shader_subgroup_vote</constant> and, unlike <function>allInvocationsEqual</function>,
      takes numbers as well as booleans.
    </para>
    <programlisting>bool subgroupAllEqual(T value) {
    return subgroupAll(value == subgroupBroadcastFirst(value));
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Equal within a subgroup is weaker than dynamically uniform, which concerns the whole draw or
          workgroup. Other subgroups may branch the other way, so keep <function>barrier</function> out of
          code that it guards.
        </para>
      </listitem>
      <listitem>
        <para>
          Floats are compared exactly, and interpolation can leave a "constant" input slightly different in
          each pixel. Compare <code>flat</code> integers.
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
          <row><entry>subgroupAllEqual</entry>#extin14#</row>
          <row><entry>subgroupAllEqual(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupAllEqual</entry>#extines31#</row>
          <row><entry>subgroupAllEqual(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupAll</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBroadcastFirst</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>allInvocationsEqual</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
