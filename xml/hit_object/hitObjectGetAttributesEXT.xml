<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectGetAttributesEXT">
  <info>
    <keywordset>
      <keyword>GetAttributes</keyword> <keyword>barycentric coordinates</keyword>
      <keyword>position fetch</keyword> <keyword>SER</keyword> <keyword>hit attributes</keyword>
      <keyword>triangle vertices</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectGetAttributesEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectGetAttributesEXT</refname>
    <refname>hitObjectGetIntersectionTriangleVertexPositionsEXT</refname>
    <refname>hitObjectGetAttributesNV</refname>
    <refpurpose>read a hit object's attributes, and the corners of its triangle</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectGetAttributesEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectGetIntersectionTriangleVertexPositionsEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>out vec3[3] <parameter>positions</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectGetAttributesNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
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
      <varlistentry>
        <term><parameter>attributeLocation</parameter></term>
        <listitem>
          <para>
            The <code>location</code> of the <code>hitObjectAttributeEXT</code> variable to fill, as a
            constant expression.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>positions</parameter></term>
        <listitem>
          <para>Receives the three corners, in object space.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>hitObjectGetAttributesEXT</function> copies a hit's attributes into a
      <code>hitObjectAttributeEXT</code> variable. For a triangle they are two floats, the barycentric
      weights of its second and third vertices. For a procedural hit they are what the intersection shader
      wrote, or what <function>hitObjectRecordFromQueryEXT</function> stored.
    </para>
    <para>
      <function>hitObjectGetIntersectionTriangleVertexPositionsEXT</function> stores the corners of a triangle
      hit in <parameter>positions</parameter>. Neither function returns a value.
    </para>
    <para>
      <function>hitObjectGetAttributesNV</function> is NVIDIA's earlier form, for a <code>hitObjectNV</code>
      and a variable that is <code>hitObjectAttributeNV</code>. That extension cannot fetch a triangle's
      vertices.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Reading attributes is undefined for a miss or an empty hit object, and with a variable of another
          type than was stored. <function>hitObjectGetHitKindEXT</function> can tell you which type to
          expect.
        </para>
      </listitem>
      <listitem>
        <para>
          The corners exist only for a triangle. Build its bottom-level acceleration structure with
          <constant>VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_BIT_KHR</constant>.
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
          <row><entry>hitObjectGetAttributesEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetIntersectionTriangleVertexPositionsEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetAttributesNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectGetAttributesEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetIntersectionTriangleVertexPositionsEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetAttributesNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectIsHitEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitTriangleVertexPositionsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
