<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectGetObjectRayOriginEXT">
  <info>
    <keywordset>
      <keyword>GetObjectToWorld3x4</keyword> <keyword>GetObjectRayOrigin</keyword> <keyword>SER</keyword>
      <keyword>local space</keyword> <keyword>model matrix</keyword> <keyword>normal matrix</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectGetObjectRayOriginEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectGetObjectRayOriginEXT</refname>
    <refname>hitObjectGetObjectRayDirectionEXT</refname>
    <refname>hitObjectGetObjectToWorldEXT</refname>
    <refname>hitObjectGetWorldToObjectEXT</refname>
    <refname>hitObjectGetObjectRayOriginNV</refname>
    <refname>hitObjectGetObjectRayDirectionNV</refname>
    <refname>hitObjectGetObjectToWorldNV</refname>
    <refname>hitObjectGetWorldToObjectNV</refname>
    <refpurpose>a hit object's ray in object space, and the transforms of its instance</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetObjectRayOriginEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetObjectRayDirectionEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x3 <function>hitObjectGetObjectToWorldEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x3 <function>hitObjectGetWorldToObjectEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetObjectRayOriginNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetObjectRayDirectionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>mat4x3 <function>hitObjectGetObjectToWorldNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>mat4x3 <function>hitObjectGetWorldToObjectNV</function></funcdef>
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
      These functions return what a closest-hit shader would know of the space of the instance that was hit.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Returns</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>hitObjectGetObjectRayOriginEXT</function></entry>
            <entry>The ray's origin in the instance's space</entry>
          </row>
          <row>
            <entry><function>hitObjectGetObjectRayDirectionEXT</function></entry>
            <entry>The ray's direction in that space</entry>
          </row>
          <row>
            <entry><function>hitObjectGetObjectToWorldEXT</function></entry>
            <entry>The instance's model matrix, with the translation in its fourth column</entry>
          </row>
          <row>
            <entry><function>hitObjectGetWorldToObjectEXT</function></entry>
            <entry>The transform that undoes it</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>The object-space ray is the world-space ray, transformed:</para>
    <programlisting>hitObjectGetObjectRayOriginEXT(hitObject)
    = hitObjectGetWorldToObjectEXT(hitObject) * vec4(hitObjectGetWorldRayOriginEXT(hitObject), 1.0)
hitObjectGetObjectRayDirectionEXT(hitObject)
    = hitObjectGetWorldToObjectEXT(hitObject) * vec4(hitObjectGetWorldRayDirectionEXT(hitObject), 0.0)
hitObjectGetWorldToObjectEXT(hitObject) = mat4x3(inverse(mat4(hitObjectGetObjectToWorldEXT(hitObject))))</programlisting>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Only a hit has an instance. Test with <function>hitObjectIsHitEXT</function> first.</para>
      </listitem>
      <listitem>
        <para>
          The instance's scale changes the length of the direction. Do not normalize it before you multiply
          by t.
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
          <row><entry>hitObjectGetObjectRayOriginEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetObjectRayDirectionEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetObjectToWorldEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetWorldToObjectEXT</entry>#extin46#</row>
          <row><entry>hitObjectGetObjectRayOriginNV</entry>#extin46#</row>
          <row><entry>hitObjectGetObjectRayDirectionNV</entry>#extin46#</row>
          <row><entry>hitObjectGetObjectToWorldNV</entry>#extin46#</row>
          <row><entry>hitObjectGetWorldToObjectNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectGetObjectRayOriginEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetObjectRayDirectionEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetObjectToWorldEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetWorldToObjectEXT</entry>#neveres#</row>
          <row><entry>hitObjectGetObjectRayOriginNV</entry>#neveres#</row>
          <row><entry>hitObjectGetObjectRayDirectionNV</entry>#neveres#</row>
          <row><entry>hitObjectGetObjectToWorldNV</entry>#neveres#</row>
          <row><entry>hitObjectGetWorldToObjectNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectGetWorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetAttributesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
