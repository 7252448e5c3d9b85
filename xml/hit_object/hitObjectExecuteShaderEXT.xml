<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectExecuteShaderEXT">
  <info>
    <keywordset>
      <keyword>HitObject::Invoke</keyword> <keyword>SER</keyword> <keyword>optixInvoke</keyword>
      <keyword>shade a hit</keyword> <keyword>deferred shading</keyword> <keyword>closest-hit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectExecuteShaderEXT</refname>
    <refname>hitObjectExecuteShaderNV</refname>
    <refpurpose>run the closest-hit or miss shader that a hit object selects</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectExecuteShaderEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectExecuteShaderNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit or the miss to shade.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>payload</parameter></term>
        <listitem>
          <para>
            The <code>location</code> of a <code>rayPayloadEXT</code> or <code>rayPayloadInEXT</code>
            variable, as a constant expression.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>hitObjectExecuteShaderEXT</function> is the second half of <function>traceRayEXT</function>:
      it runs the closest-hit shader for a hit, the miss shader for a miss, and nothing for an empty hit
      object. The results come back in the payload. A closest-hit shader receives the stored attributes in
      its <code>hitAttributeEXT</code> variable.
    </para>
    <para>
      <function>hitObjectExecuteShaderNV</function> is NVIDIA's earlier form, for a <code>hitObjectNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>When no shader runs, nothing fills the payload. Give it a value first.</para>
      </listitem>
      <listitem>
        <para>
          A hit from <function>hitObjectRecordFromQueryEXT</function> runs no shader until
          <function>hitObjectSetShaderBindingTableRecordIndexEXT</function> has been called on it.
        </para>
      </listitem>
      <listitem>
        <para>
          The shader's <code>hitAttributeEXT</code> must have the type of the attributes that were stored,
          and its <code>rayPayloadInEXT</code> the type of the payload.
        </para>
      </listitem>
      <listitem>
        <para>The invocation may come back in another subgroup or lane.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectExecuteShaderEXT</entry>#extin46#</row>
          <row><entry>hitObjectExecuteShaderNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectExecuteShaderEXT</entry>#neveres#</row>
          <row><entry>hitObjectExecuteShaderNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectTraceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reorderThreadEXT</refentrytitle></citerefentry>,
      <citerefentry>
        <refentrytitle>hitObjectSetShaderBindingTableRecordIndexEXT</refentrytitle>
      </citerefentry>,
      <citerefentry><refentrytitle>hitObjectReorderExecuteEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
