<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectGetWorldRayOriginEXT">
  <info>
    <keywordset>
      <keyword>GetRayTCurrent</keyword> <keyword>GetWorldRayOrigin</keyword> <keyword>SER</keyword>
      <keyword>hit distance</keyword> <keyword>hit point</keyword> <keyword>motion blur time</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectGetWorldRayOriginEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectGetWorldRayOriginEXT</refname>
    <refname>hitObjectGetWorldRayDirectionEXT</refname>
    <refname>hitObjectGetRayTMinEXT</refname>
    <refname>hitObjectGetRayTMaxEXT</refname>
    <refname>hitObjectGetRayFlagsEXT</refname>
    <refname>hitObjectGetCurrentTimeEXT</refname>
    <refname>hitObjectGetWorldRayOriginNV</refname>
    <refname>hitObjectGetWorldRayDirectionNV</refname>
    <refname>hitObjectGetRayTMinNV</refname>
    <refname>hitObjectGetRayTMaxNV</refname>
    <refname>hitObjectGetCurrentTimeNV</refname>
    <refpurpose>the ray that a hit object holds, and the distance to its hit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetWorldRayOriginEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetWorldRayDirectionEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>hitObjectGetRayTMinEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>hitObjectGetRayTMaxEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>hitObjectGetRayFlagsEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>hitObjectGetCurrentTimeEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetWorldRayOriginNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetWorldRayDirectionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>hitObjectGetRayTMinNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>hitObjectGetRayTMaxNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>hitObjectGetCurrentTimeNV</function></funcdef>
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
    <para>These functions return the ray that is stored in a hit or a miss.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Returns</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>hitObjectGetWorldRayOriginEXT</function></entry>
            <entry>The origin, in world space</entry>
          </row>
          <row>
            <entry><function>hitObjectGetWorldRayDirectionEXT</function></entry>
            <entry>The direction, in world space</entry>
          </row>
          <row><entry><function>hitObjectGetRayTMinEXT</function></entry><entry>The near end</entry></row>
          <row>
            <entry><function>hitObjectGetRayTMaxEXT</function></entry>
            <entry>The t of the hit, or the far end for a miss</entry>
          </row>
          <row><entry><function>hitObjectGetRayFlagsEXT</function></entry><entry>The ray flags</entry></row>
          <row>
            <entry><function>hitObjectGetCurrentTimeEXT</function></entry>
            <entry>The time that was given to <function>hitObjectTraceRayMotionEXT</function></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>The matrix of a hit's instance leads back to this ray:</para>
    <programlisting>hitObjectGetWorldRayOriginEXT(hitObject)
    = hitObjectGetObjectToWorldEXT(hitObject) * vec4(hitObjectGetObjectRayOriginEXT(hitObject), 1.0)
    if hitObjectIsHitEXT(hitObject)
hitObjectGetWorldRayDirectionEXT(hitObject)
    = hitObjectGetObjectToWorldEXT(hitObject) * vec4(hitObjectGetObjectRayDirectionEXT(hitObject), 0.0)
    if hitObjectIsHitEXT(hitObject)</programlisting>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>, which
      does not give its ray's flags.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          For a hit, <function>hitObjectGetRayTMaxEXT</function> is not the far end that you passed. It
          follows <varname>gl_RayTmaxEXT</varname>.
        </para>
      </listitem>
      <listitem>
        <para>An empty hit object holds no ray, and one that was traced without motion holds no time.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectGetWorldRayOriginEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetWorldRayDirectionEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetRayTMinEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetRayTMaxEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetRayFlagsEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetCurrentTimeEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetWorldRayOriginNV</entry>#extin46#</row>
          <row><entry>hitObjectGetWorldRayDirectionNV</entry>#extin46#</row>
          <row><entry>hitObjectGetRayTMinNV</entry>#extin46#</row>
          <row><entry>hitObjectGetRayTMaxNV</entry>#extin46#</row>
          <row><entry>hitObjectGetCurrentTimeNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectGetWorldRayOriginEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetWorldRayDirectionEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetRayTMinEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetRayTMaxEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetRayFlagsEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetCurrentTimeEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetWorldRayOriginNV</entry>#neveres#</row>
          <row><entry>hitObjectGetWorldRayDirectionNV</entry>#neveres#</row>
          <row><entry>hitObjectGetRayTMinNV</entry>#neveres#</row>
          <row><entry>hitObjectGetRayTMaxNV</entry>#neveres#</row>
          <row><entry>hitObjectGetCurrentTimeNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectIsHitEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayTminEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
