<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryInitializeEXT">
  <info>
    <keywordset>
      <keyword>TraceRayInline</keyword> <keyword>RayQuery</keyword> <keyword>inline ray tracing</keyword>
      <keyword>DXR 1.1</keyword> <keyword>raycast</keyword> <keyword>shadow ray</keyword>
      <keyword>intersection_query</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryInitializeEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryInitializeEXT</refname>
    <refpurpose>set up a ray query, for inline ray tracing</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryInitializeEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>rayQuery</parameter></paramdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>uint <parameter>rayFlags</parameter></paramdef>
        <paramdef>uint <parameter>cullMask</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>tMin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>tMax</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>rayQuery</parameter></term>
        <listitem>
          <para>The query to set up. Whatever it held is lost.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>topLevel</parameter></term>
        <listitem>
          <para>The top-level acceleration structure to search.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>rayFlags</parameter></term>
        <listitem>
          <para>
            The <constant>gl_RayFlagsNoneEXT</constant> constant, or other ray flags joined with
            <code>|</code>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>cullMask</parameter></term>
        <listitem>
          <para>
            The ray sees an instance only if this and the instance's mask have a set bit in common. The low 8
            bits count.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>origin</parameter></term>
        <listitem>
          <para>Where the ray starts, in world space.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>tMin</parameter></term>
        <listitem>
          <para>
            Where the search begins along the ray, in multiples of <parameter>direction</parameter>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>direction</parameter></term>
        <listitem>
          <para>The ray's direction, in world space. It need not have unit length.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>tMax</parameter></term>
        <listitem>
          <para>Where the search ends, in the same units.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>rayQueryInitializeEXT</function> stores a ray and a scene in a <code>rayQueryEXT</code>
      variable. It returns nothing and traces nothing: <function>rayQueryProceedEXT</function> does the
      search. The ray is the points <code>origin + t * direction</code> for t from
      <parameter>tMin</parameter> to <parameter>tMax</parameter>. A triangle exactly at either end is not
      hit.
    </para>
    <para>
      A query runs no other shader, so it needs no ray tracing pipeline and no shader binding table. Call this
      again to reuse the variable for another ray.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <parameter>origin</parameter> and <parameter>direction</parameter> must be finite, and nothing may
          be NaN. <parameter>tMin</parameter> must lie from 0 to <parameter>tMax</parameter>.
        </para>
      </listitem>
      <listitem>
        <para>The order is origin, near end, direction, far end.</para>
      </listitem>
      <listitem>
        <para>A <code>rayQueryEXT</code> cannot be assigned or be a member of a struct.</para>
      </listitem>
      <listitem>
        <para>
          A ray from a rasterized surface can hit that same surface. Give it a small positive
          <parameter>tMin</parameter>.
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
          <row><entry>rayQueryInitializeEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryInitializeEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
