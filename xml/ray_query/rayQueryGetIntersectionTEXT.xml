<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetIntersectionTEXT">
  <info>
    <keywordset>
      <keyword>CommittedRayT</keyword> <keyword>CandidateTriangleRayT</keyword>
      <keyword>hit distance</keyword> <keyword>hit point</keyword> <keyword>depth</keyword>
      <keyword>ambient occlusion</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetIntersectionTEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetIntersectionTEXT</refname>
    <refpurpose>the distance along the ray to a ray query's hit or candidate</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>rayQueryGetIntersectionTEXT</function></funcdef>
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
      <function>rayQueryGetIntersectionTEXT</function> returns the t of an intersection, which lies at
      <code>origin + t * direction</code>. The value is the same in world space and in object space.
    </para>
    <para>
      On a triangle, <function>rayQueryGetIntersectionBarycentricsEXT</function> gives the same point,
      and its page has the formula that ties the two.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>After a miss there is no t to read. It does not fall back to the ray's far end.</para>
      </listitem>
      <listitem>
        <para>A candidate has a t only if it is a triangle. For a box, you compute it.</para>
      </listitem>
      <listitem>
        <para>t is a distance in world units only if the direction has unit length.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionTEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionTEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetWorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitTEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
