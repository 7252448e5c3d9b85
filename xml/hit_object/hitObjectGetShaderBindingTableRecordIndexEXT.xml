<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectGetShaderBindingTableRecordIndexEXT">
  <info>
    <keywordset>
      <keyword>SBT</keyword> <keyword>SetShaderTableIndex</keyword>
      <keyword>LoadLocalRootTableConstant</keyword> <keyword>hit group</keyword> <keyword>SER</keyword>
      <keyword>override material</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectGetShaderBindingTableRecordIndexEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectGetShaderBindingTableRecordIndexEXT</refname>
    <refname>hitObjectSetShaderBindingTableRecordIndexEXT</refname>
    <refname>hitObjectGetShaderRecordBufferHandleEXT</refname>
    <refname>hitObjectGetShaderBindingTableRecordIndexNV</refname>
    <refname>hitObjectGetShaderRecordBufferHandleNV</refname>
    <refpurpose>read or change the shader record that a hit object selects</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>hitObjectGetShaderBindingTableRecordIndexEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectSetShaderBindingTableRecordIndexEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>index</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uvec2 <function>hitObjectGetShaderRecordBufferHandleEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>hitObjectGetShaderBindingTableRecordIndexNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>hitObjectGetShaderRecordBufferHandleNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>A hit or a miss.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>index</parameter></term>
        <listitem>
          <para>The record to select.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>hitObjectGetShaderBindingTableRecordIndexEXT</function> returns the index of the hit object's
      record in the shader binding table. <function>hitObjectSetShaderBindingTableRecordIndexEXT</function>
      replaces it, and so changes which shader <function>hitObjectExecuteShaderEXT</function> will run.
    </para>
    <para>
      <function>hitObjectGetShaderRecordBufferHandleEXT</function> returns the address of that record's data,
      which its shader would see as a <code>shaderRecordEXT</code> block. Read it through a buffer reference
      that is declared with <code>hitObjectShaderRecordEXT</code>.
    </para>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>. There
      the index cannot be changed, and the block through which the record is read has the layout
      <code>hitObjectShaderRecordNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The index counts hit groups for a hit and miss shaders for a miss, so one number can mean two
          records. An empty hit object has none.
        </para>
      </listitem>
      <listitem>
        <para>
          A closest-hit shader that you switch to must declare the same type of attributes as the hit holds.
        </para>
      </listitem>
      <listitem>
        <para>
          Making a reference from the <code>uvec2</code> needs
          <constant>GL_EXT_buffer_reference_uvec2</constant>.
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
          <row><entry>hitObjectGetShaderBindingTableRecordIndexEXT</entry>#extin46#</row>
          <row><entry>hitObjectSetShaderBindingTableRecordIndexEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetShaderRecordBufferHandleEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetShaderBindingTableRecordIndexNV</entry>#extin46#</row>
          <row><entry>hitObjectGetShaderRecordBufferHandleNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectGetShaderBindingTableRecordIndexEXT</entry>#neveres#</row>
          <row><entry>hitObjectSetShaderBindingTableRecordIndexEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetShaderRecordBufferHandleEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetShaderBindingTableRecordIndexNV</entry>#neveres#</row>
          <row><entry>hitObjectGetShaderRecordBufferHandleNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordFromQueryEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reorderThreadEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
