<?xml version="1.0" encoding="UTF-8"?>
<refentry id="EmitMeshTasksEXT">
  <info>
    <keywordset>
      <keyword>DispatchMesh</keyword> <keyword>amplification shader</keyword> <keyword>task shader</keyword>
      <keyword>meshlet culling</keyword> <keyword>LOD</keyword> <keyword>object shader</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>EmitMeshTasksEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>EmitMeshTasksEXT</refname>
    <refname>gl_TaskCountNV</refname>
    <refpurpose>launch mesh shader workgroups from a task shader, and end it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>EmitMeshTasksEXT</function></funcdef>
        <paramdef>uint <parameter>groupCountX</parameter></paramdef>
        <paramdef>uint <parameter>groupCountY</parameter></paramdef>
        <paramdef>uint <parameter>groupCountZ</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>uint</type> <varname>gl_TaskCountNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>groupCountX</parameter></term>
        <listitem>
          <para>How many mesh workgroups to launch along x.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>groupCountY</parameter></term>
        <listitem>
          <para>How many along y.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>groupCountZ</parameter></term>
        <listitem>
          <para>How many along z.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>EmitMeshTasksEXT</function> launches a grid of mesh shader workgroups and ends the task
      shader. The task workgroup launches one grid in all, with the arguments of its first invocation.
    </para>
    <para>
      The call includes a <function>barrier</function>, and each new workgroup can read what the task
      workgroup wrote to its <code>taskPayloadSharedEXT</code> variable. A count of zero launches nothing,
      which is how a task shader culls.
    </para>
    <para>
      NVIDIA's earlier task shaders write a number to <varname>gl_TaskCountNV</varname> instead. That many
      mesh workgroups start, in one dimension, when the task's workgroup ends. Their payload is an output
      block that is <code>taskNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Every invocation must call it exactly once, in uniform control flow. An early <code>return</code>,
          or a call from invocation 0 alone, is undefined.
        </para>
      </listitem>
      <listitem>
        <para>It does not return, so code after it never runs.</para>
      </listitem>
      <listitem>
        <para>
          The arguments are evaluated before its barrier. A count that other invocations add to needs a
          <function>barrier</function> of your own first.
        </para>
      </listitem>
      <listitem>
        <para>Unused dimensions take 1, not 0.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EmitMeshTasksEXT</entry>#extin45#</row>
          <row><entry>gl_TaskCountNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EmitMeshTasksEXT</entry>#extines32#</row>
          <row><entry>gl_TaskCountNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>SetMeshOutputsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorkGroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
