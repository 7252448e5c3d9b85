<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetIntersectionInstanceIdEXT">
  <info>
    <keywordset>
      <keyword>CommittedInstanceID</keyword> <keyword>CommittedPrimitiveIndex</keyword>
      <keyword>triangle index</keyword> <keyword>material index</keyword> <keyword>object ID</keyword>
      <keyword>picking</keyword> <keyword>SBT</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetIntersectionInstanceIdEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetIntersectionInstanceIdEXT</refname>
    <refname>rayQueryGetIntersectionInstanceCustomIndexEXT</refname>
    <refname>rayQueryGetIntersectionGeometryIndexEXT</refname>
    <refname>rayQueryGetIntersectionPrimitiveIndexEXT</refname>
    <refname>rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT</refname>
    <refpurpose>the instance, geometry and primitive that a ray query hit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>rayQueryGetIntersectionInstanceIdEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>rayQueryGetIntersectionInstanceCustomIndexEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>rayQueryGetIntersectionGeometryIndexEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>rayQueryGetIntersectionPrimitiveIndexEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>
          uint <function>rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT</function>
        </funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>q</parameter></term>
        <listitem>
          <para>An initialized ray query.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>committed</parameter></term>
        <listitem>
          <para>
            <code>true</code> for the closest hit accepted so far, <code>false</code> for the current
            candidate. It must be a constant expression.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return the indices that say what a query's candidate or committed intersection belongs
      to. They work for triangles and boxes.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Returns</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>rayQueryGetIntersectionInstanceIdEXT</function></entry>
            <entry>The instance's place in the top-level acceleration structure</entry>
          </row>
          <row>
            <entry><function>rayQueryGetIntersectionInstanceCustomIndexEXT</function></entry>
            <entry>The 24-bit number that the application stored in the instance</entry>
          </row>
          <row>
            <entry><function>rayQueryGetIntersectionGeometryIndexEXT</function></entry>
            <entry>The geometry's place in the instance's bottom-level structure</entry>
          </row>
          <row>
            <entry><function>rayQueryGetIntersectionPrimitiveIndexEXT</function></entry>
            <entry>The place of the triangle or box in that geometry</entry>
          </row>
          <row>
            <entry>
              <function>rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT</function>
            </entry>
            <entry>The instance's offset into the hit groups of the shader binding table</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      A query uses no shader binding table. Unless a ray tracing pipeline shares the scene, the record offset
      is free to hold a second number of your own.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The intersection must exist. After a miss there is no index to read, not even -1.</para>
      </listitem>
      <listitem>
        <para>
          HLSL's <code>CommittedInstanceID</code> is the custom index. The instance's place is its
          <code>CommittedInstanceIndex</code>.
        </para>
      </listitem>
      <listitem>
        <para>Primitive indices start again from zero in each geometry.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionInstanceIdEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionInstanceCustomIndexEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionGeometryIndexEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionPrimitiveIndexEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionInstanceIdEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionInstanceCustomIndexEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionGeometryIndexEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionPrimitiveIndexEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceCustomIndexEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordFromQueryEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
