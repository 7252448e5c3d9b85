<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetIntersectionObjectRayOriginEXT">
  <info>
    <keywordset>
      <keyword>CandidateObjectRayOrigin</keyword> <keyword>CommittedObjectToWorld3x4</keyword>
      <keyword>local space</keyword> <keyword>model matrix</keyword> <keyword>normal matrix</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetIntersectionObjectRayOriginEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetIntersectionObjectRayOriginEXT</refname>
    <refname>rayQueryGetIntersectionObjectRayDirectionEXT</refname>
    <refname>rayQueryGetIntersectionObjectToWorldEXT</refname>
    <refname>rayQueryGetIntersectionWorldToObjectEXT</refname>
    <refpurpose>a ray query's ray in object space, and the transforms of the instance</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>rayQueryGetIntersectionObjectRayOriginEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec3 <function>rayQueryGetIntersectionObjectRayDirectionEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x3 <function>rayQueryGetIntersectionObjectToWorldEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x3 <function>rayQueryGetIntersectionWorldToObjectEXT</function></funcdef>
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
      These functions describe the space of the instance that a query's candidate or committed intersection
      belongs to.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Returns</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>rayQueryGetIntersectionObjectRayOriginEXT</function></entry>
            <entry>The ray's origin in the instance's space</entry>
          </row>
          <row>
            <entry><function>rayQueryGetIntersectionObjectRayDirectionEXT</function></entry>
            <entry>The ray's direction in that space</entry>
          </row>
          <row>
            <entry><function>rayQueryGetIntersectionObjectToWorldEXT</function></entry>
            <entry>The instance's model matrix: four columns, with the translation last</entry>
          </row>
          <row>
            <entry><function>rayQueryGetIntersectionWorldToObjectEXT</function></entry>
            <entry>The transform that undoes it</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>The object-space ray is the world-space ray, transformed:</para>
    <programlisting>rayQueryGetIntersectionObjectRayOriginEXT(q, committed)
    = rayQueryGetIntersectionWorldToObjectEXT(q, committed) * vec4(rayQueryGetWorldRayOriginEXT(q), 1.0)
rayQueryGetIntersectionObjectRayDirectionEXT(q, committed)
    = rayQueryGetIntersectionWorldToObjectEXT(q, committed) * vec4(rayQueryGetWorldRayDirectionEXT(q), 0.0)
rayQueryGetIntersectionWorldToObjectEXT(q, committed)
    = mat4x3(inverse(mat4(rayQueryGetIntersectionObjectToWorldEXT(q, committed))))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The intersection must exist. The candidate and the committed hit may be in different instances, so
          pass the same <parameter>committed</parameter> to every call about one of them.
        </para>
      </listitem>
      <listitem>
        <para>
          The instance's scale changes the length of the direction. Leave it so, and a value of t means the
          same point in both spaces.
        </para>
      </listitem>
      <listitem>
        <para>
          Take a normal into world space as <code>n * mat3(worldToObject)</code>, with the vector on the
          left, and normalize it.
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
          <row><entry>rayQueryGetIntersectionObjectRayOriginEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionObjectRayDirectionEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionObjectToWorldEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionWorldToObjectEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionObjectRayOriginEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionObjectRayDirectionEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionObjectToWorldEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionWorldToObjectEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryGenerateIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetWorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
