<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ClusterIDNV">
  <info>
    <keywordset>
      <keyword>cluster acceleration structure</keyword>
      <keyword>CLAS</keyword>
      <keyword>mega geometry</keyword>
      <keyword>meshlet</keyword>
      <keyword>level of detail</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ClusterIDNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ClusterIDNV</refname>
    <refname>gl_ClusterIDNoneNV</refname>
    <refname>rayQueryGetIntersectionClusterIdNV</refname>
    <refname>hitObjectGetClusterIdNV</refname>
    <refpurpose>the ID of the cluster of triangles that a ray hit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_ClusterIDNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ClusterIDNoneNV</varname>
    </fieldsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>rayQueryGetIntersectionClusterIdNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>hitObjectGetClusterIdNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>q</parameter></term>
        <listitem>
          <para>A ray query.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>committed</parameter></term>
        <listitem>
          <para>A constant: true for the committed hit, and false for the candidate.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>A hit object.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A bottom-level acceleration structure can be built from clusters: small groups of triangles that are
      built by themselves, each with an ID that the application chooses. <varname>gl_ClusterIDNV</varname> is
      the ID of the cluster that was hit, and the two functions give it for a ray query and a hit object. Use
      it to find the cluster's vertices.
    </para>
    <para>Where the hit is not in a cluster, all three give <varname>gl_ClusterIDNoneNV</varname>.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>In a cluster, the index of the primitive counts within that cluster.</para>
      </listitem>
      <listitem>
        <para>A hit that <function>hitObjectRecordHitNV</function> makes up cannot be in a cluster.</para>
      </listitem>
      <listitem>
        <para>
          A ray tracing pipeline that may meet clusters must be created with
          <code>allowClusterAccelerationStructure</code>.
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
          <row><entry>gl_ClusterIDNV</entry>#extin46#</row>
          <row><entry>gl_ClusterIDNoneNV</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionClusterIdNV</entry>#extin46#</row>
          <row><entry>hitObjectGetClusterIdNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ClusterIDNV</entry>#neveres#</row>
          <row><entry>gl_ClusterIDNoneNV</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionClusterIdNV</entry>#neveres#</row>
          <row><entry>hitObjectGetClusterIdNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PrimitiveID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceCustomIndexEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionInstanceIdEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
