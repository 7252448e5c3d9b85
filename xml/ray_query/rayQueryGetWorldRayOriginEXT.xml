<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetWorldRayOriginEXT">
  <info>
    <keywordset>
      <keyword>WorldRayOrigin</keyword> <keyword>WorldRayDirection</keyword> <keyword>RayTMin</keyword>
      <keyword>RayFlags</keyword> <keyword>hit position</keyword> <keyword>inline ray tracing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetWorldRayOriginEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetWorldRayOriginEXT</refname>
    <refname>rayQueryGetWorldRayDirectionEXT</refname>
    <refname>rayQueryGetRayTMinEXT</refname>
    <refname>rayQueryGetRayFlagsEXT</refname>
    <refpurpose>read back the ray that a ray query was initialized with</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>rayQueryGetWorldRayOriginEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec3 <function>rayQueryGetWorldRayDirectionEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>rayQueryGetRayTMinEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>rayQueryGetRayFlagsEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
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
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return the world-space origin and direction, the near end and the ray flags that were
      passed to <function>rayQueryInitializeEXT</function>. They need no hit. With them, a helper function can
      take the query alone.
    </para>
    <para>The matrix of a hit's instance leads back to this ray:</para>
    <programlisting>rayQueryGetWorldRayOriginEXT(q) = rayQueryGetIntersectionObjectToWorldEXT(q, true)
    * vec4(rayQueryGetIntersectionObjectRayOriginEXT(q, true), 1.0)
    if rayQueryGetIntersectionTypeEXT(q, true) != gl_RayQueryCommittedIntersectionNoneEXT
rayQueryGetWorldRayDirectionEXT(q) = rayQueryGetIntersectionObjectToWorldEXT(q, true)
    * vec4(rayQueryGetIntersectionObjectRayDirectionEXT(q, true), 0.0)
    if rayQueryGetIntersectionTypeEXT(q, true) != gl_RayQueryCommittedIntersectionNoneEXT</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Nothing returns the far end or the cull mask. Keep your own copies.</para>
      </listitem>
      <listitem>
        <para>The direction comes back as you gave it, and is not normalized.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetWorldRayOriginEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetWorldRayDirectionEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetRayTMinEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetRayFlagsEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetWorldRayOriginEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetWorldRayDirectionEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetRayTMinEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetRayFlagsEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryInitializeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionTEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
