<?xml version="1.0" encoding="UTF-8"?>
<refentry id="reorderThreadEXT">
  <info>
    <keywordset>
      <keyword>SER</keyword> <keyword>shader execution reordering</keyword>
      <keyword>MaybeReorderThread</keyword> <keyword>optixReorder</keyword> <keyword>divergence</keyword>
      <keyword>coherence</keyword> <keyword>sort rays</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>reorderThreadEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>reorderThreadEXT</refname>
    <refname>reorderThreadNV</refname>
    <refpurpose>regroup ray generation invocations so that similar work runs together</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>reorderThreadEXT</function></funcdef>
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>reorderThreadEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>reorderThreadEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>reorderThreadNV</function></funcdef>
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>reorderThreadNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>reorderThreadNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hint</parameter></term>
        <listitem>
          <para>
            A sort key of your own. Give similar values to invocations that are about to do similar work.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bits</parameter></term>
        <listitem>
          <para>How many low bits of <parameter>hint</parameter> matter, at most 32.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>A hit object to group by. The implementation chooses which of its properties count.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>reorderThreadEXT</function> asks the GPU to regroup its invocations so that those with similar
      work ahead share a subgroup. This is shader execution reordering (SER), a remedy for rays that scatter
      onto many materials. It returns nothing, and each invocation keeps its variables and its
      <varname>gl_LaunchIDEXT</varname>.
    </para>
    <para>
      Group by a hit object, by a hint, or by both. With both, the shader that the hit object would run is
      meant to count first.
    </para>
    <para>
      <function>reorderThreadNV</function> is NVIDIA's earlier form, for a <code>hitObjectNV</code>. Its
      extension has no calls that also trace or shade, such as
      <function>hitObjectReorderExecuteEXT</function>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is only a request. The grouping may be coarse, or not happen, so no result may depend on it.
        </para>
      </listitem>
      <listitem>
        <para>
          An implementation may heed only the highest of the bits that you name. Put the most important fact
          there.
        </para>
      </listitem>
      <listitem>
        <para>More than 32 for <parameter>bits</parameter> is undefined.</para>
      </listitem>
      <listitem>
        <para>
          Subgroup membership and <varname>gl_SubgroupInvocationID</varname> may differ after the call, so
          earlier ballots are stale.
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
          <row><entry>reorderThreadEXT</entry>#extin46#</row>
          <row><entry>reorderThreadNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>reorderThreadEXT</entry>#neveres#</row>
          <row><entry>reorderThreadNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectTraceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectReorderExecuteEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordEmptyEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
