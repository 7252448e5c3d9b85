<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectRecordFromQueryEXT">
  <info>
    <keywordset>
      <keyword>HitObject::FromRayQuery</keyword> <keyword>SER</keyword> <keyword>inline ray tracing</keyword>
      <keyword>convert a ray query</keyword> <keyword>hit attributes</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectRecordFromQueryEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectRecordFromQueryEXT</refname>
    <refpurpose>make a hit object from the committed hit of a ray query</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordFromQueryEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>rayQueryEXT <parameter>rayQuery</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordFromQueryEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>rayQueryEXT <parameter>rayQuery</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object to overwrite.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>rayQuery</parameter></term>
        <listitem>
          <para>The query whose committed intersection is copied.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sbtRecordIndex</parameter></term>
        <listitem>
          <para>The hit group to store in the hit object.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>attributeLocation</parameter></term>
        <listitem>
          <para>
            The <code>location</code> of a <code>hitObjectAttributeEXT</code> variable, as a constant
            expression. It supplies the attributes of a procedural hit.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>hitKind</parameter></term>
        <listitem>
          <para>The hit kind of a procedural hit.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>hitObjectRecordFromQueryEXT</function> copies a ray query's committed hit into
      <parameter>hitObject</parameter>, so that a hit found inline can be reordered and shaded like any other.
      It returns nothing. It needs <constant>GL_EXT_ray_query</constant> too.
    </para>
    <para>
      A triangle brings its own barycentric coordinates and hit kind, so
      <parameter>attributeLocation</parameter> and <parameter>hitKind</parameter> have no effect for it.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The extension says that such a hit object runs no shader until
          <function>hitObjectSetShaderBindingTableRecordIndexEXT</function> has been called on it. Call that
          too, even with the same index.
        </para>
      </listitem>
      <listitem>
        <para>
          For a procedural hit, pass <parameter>hitKind</parameter>, and fill the attribute variable first.
          Its type must be the one that the closest-hit shader declares.
        </para>
      </listitem>
      <listitem>
        <para>
          It is defined for a hit. For a query that found none, use
          <function>hitObjectRecordMissEXT</function>.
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
          <row><entry>hitObjectRecordFromQueryEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectRecordFromQueryEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>,
      <citerefentry>
        <refentrytitle>hitObjectSetShaderBindingTableRecordIndexEXT</refentrytitle>
      </citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordMissEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
