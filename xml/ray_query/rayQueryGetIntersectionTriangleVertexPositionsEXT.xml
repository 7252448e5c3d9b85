<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetIntersectionTriangleVertexPositionsEXT">
  <info>
    <keywordset>
      <keyword>position fetch</keyword> <keyword>CommittedTriangleObjectPositions</keyword>
      <keyword>geometric normal</keyword> <keyword>face normal</keyword> <keyword>triangle vertices</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetIntersectionTriangleVertexPositionsEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetIntersectionTriangleVertexPositionsEXT</refname>
    <refpurpose>the three corners of the triangle that a ray query hit, in object space</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryGetIntersectionTriangleVertexPositionsEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
        <paramdef>out vec3[3] <parameter>positions</parameter></paramdef>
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
      This function stores the vertices of a query's candidate or committed triangle in
      <parameter>positions</parameter>, and returns nothing. It reads them from the acceleration structure, so
      no vertex buffer has to be bound. It needs both <constant>GL_EXT_ray_query</constant> and
      <constant>GL_EXT_ray_tracing_position_fetch</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bottom-level acceleration structure must be built with
          <constant>VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_BIT_KHR</constant>.
        </para>
      </listitem>
      <listitem>
        <para>The intersection must be a triangle.</para>
      </listitem>
      <listitem>
        <para>The instance's transform has not been applied to the positions.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionTriangleVertexPositionsEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionTriangleVertexPositionsEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryGetIntersectionBarycentricsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitTriangleVertexPositionsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
