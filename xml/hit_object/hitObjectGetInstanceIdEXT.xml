<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectGetInstanceIdEXT">
  <info>
    <keywordset>
      <keyword>GetInstanceIndex</keyword> <keyword>GetPrimitiveIndex</keyword> <keyword>SER</keyword>
      <keyword>material index</keyword> <keyword>object ID</keyword> <keyword>visibility buffer</keyword>
      <keyword>front face</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectGetInstanceIdEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectGetInstanceIdEXT</refname>
    <refname>hitObjectGetInstanceCustomIndexEXT</refname>
    <refname>hitObjectGetGeometryIndexEXT</refname>
    <refname>hitObjectGetPrimitiveIndexEXT</refname>
    <refname>hitObjectGetHitKindEXT</refname>
    <refname>hitObjectGetInstanceIdNV</refname>
    <refname>hitObjectGetInstanceCustomIndexNV</refname>
    <refname>hitObjectGetGeometryIndexNV</refname>
    <refname>hitObjectGetPrimitiveIndexNV</refname>
    <refname>hitObjectGetHitKindNV</refname>
    <refpurpose>the instance, geometry, primitive and hit kind that a hit object holds</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>hitObjectGetInstanceIdEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>hitObjectGetInstanceCustomIndexEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>hitObjectGetGeometryIndexEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>hitObjectGetPrimitiveIndexEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>hitObjectGetHitKindEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>hitObjectGetInstanceIdNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>hitObjectGetInstanceCustomIndexNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>hitObjectGetGeometryIndexNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>hitObjectGetPrimitiveIndexNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>hitObjectGetHitKindNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object to read.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return the numbers that identify a hit, as a closest-hit shader would read them.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Returns the value of</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>hitObjectGetInstanceIdEXT</function></entry>
            <entry><varname>gl_InstanceID</varname>: the instance's place in the scene</entry>
          </row>
          <row>
            <entry><function>hitObjectGetInstanceCustomIndexEXT</function></entry>
            <entry><varname>gl_InstanceCustomIndexEXT</varname>: the application's number for it</entry>
          </row>
          <row>
            <entry><function>hitObjectGetGeometryIndexEXT</function></entry>
            <entry><varname>gl_GeometryIndexEXT</varname>: the geometry in the instance</entry>
          </row>
          <row>
            <entry><function>hitObjectGetPrimitiveIndexEXT</function></entry>
            <entry><varname>gl_PrimitiveID</varname>: the triangle or box in the geometry</entry>
          </row>
          <row>
            <entry><function>hitObjectGetHitKindEXT</function></entry>
            <entry><varname>gl_HitKindEXT</varname>: a triangle's side, or a procedural hit's tag</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Only a hit has these. Test with <function>hitObjectIsHitEXT</function> first.</para>
      </listitem>
      <listitem>
        <para>
          What HLSL calls the instance ID is the custom index. Its instance index is
          <function>hitObjectGetInstanceIdEXT</function>.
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
          <row><entry>hitObjectGetInstanceIdEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetInstanceCustomIndexEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetGeometryIndexEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetPrimitiveIndexEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetHitKindEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetInstanceIdNV</entry>#extin46#</row>
          <row><entry>hitObjectGetInstanceCustomIndexNV</entry>#extin46#</row>
          <row><entry>hitObjectGetGeometryIndexNV</entry>#extin46#</row>
          <row><entry>hitObjectGetPrimitiveIndexNV</entry>#extin46#</row>
          <row><entry>hitObjectGetHitKindNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectGetInstanceIdEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetInstanceCustomIndexEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetGeometryIndexEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetPrimitiveIndexEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetHitKindEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetInstanceIdNV</entry>#neveres#</row>
          <row><entry>hitObjectGetInstanceCustomIndexNV</entry>#neveres#</row>
          <row><entry>hitObjectGetGeometryIndexNV</entry>#neveres#</row>
          <row><entry>hitObjectGetPrimitiveIndexNV</entry>#neveres#</row>
          <row><entry>hitObjectGetHitKindNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectIsHitEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetAttributesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceCustomIndexEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitKindEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
