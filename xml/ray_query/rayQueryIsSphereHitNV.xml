<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryIsSphereHitNV">
  <info>
    <keywordset>
      <keyword>LSS</keyword>
      <keyword>linear swept sphere</keyword>
      <keyword>hair</keyword>
      <keyword>fur</keyword>
      <keyword>capsule</keyword>
      <keyword>particles</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryIsSphereHitNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryIsSphereHitNV</refname>
    <refname>rayQueryGetIntersectionSpherePositionNV</refname>
    <refname>rayQueryGetIntersectionSphereRadiusNV</refname>
    <refname>rayQueryIsLSSHitNV</refname>
    <refname>rayQueryGetIntersectionLSSPositionsNV</refname>
    <refname>rayQueryGetIntersectionLSSRadiiNV</refname>
    <refname>rayQueryGetIntersectionLSSHitValueNV</refname>
    <refpurpose>whether a ray query hit a sphere or a linear swept sphere, and that primitive's shape</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>rayQueryIsSphereHitNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>rayQueryGetIntersectionSpherePositionNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>rayQueryGetIntersectionSphereRadiusNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>rayQueryIsLSSHitNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryGetIntersectionLSSPositionsNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
        <paramdef>out vec3[2] <parameter>positions</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryGetIntersectionLSSRadiiNV</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
        <paramdef>out float[2] <parameter>radii</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>rayQueryGetIntersectionLSSHitValueNV</function></funcdef>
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
          <para>The query.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>committed</parameter></term>
        <listitem>
          <para>A constant: true for the committed hit, and false for the candidate.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>positions</parameter></term>
        <listitem>
          <para>Receives the centres of the spheres at the two ends.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>radii</parameter></term>
        <listitem>
          <para>Receives their radii.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These tell a ray query what <varname>gl_HitIsSphereNV</varname> and its kin tell a hit shader. If
      <function>rayQueryIsSphereHitNV</function> is true, two functions give the sphere's centre and radius.
      If <function>rayQueryIsLSSHitNV</function> is true, the hit is on a linear swept sphere (LSS), and two
      give the centres and radii of its ends. Positions are in object space.
    </para>
    <para>
      <function>rayQueryGetIntersectionLSSHitValueNV</function> says how far along the LSS the hit lies, from
      0 at the first end to 1 at the second.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Test the kind of primitive before you read its shape.</para>
      </listitem>
      <listitem>
        <para>
          It is undefined to ask about a committed hit when there is none, or about a candidate unless
          <function>rayQueryProceedEXT</function> has just returned true.
        </para>
      </listitem>
      <listitem>
        <para>
          <function>rayQueryGetIntersectionTypeEXT</function> has no values of its own for these primitives,
          so test for them before you take a hit to be on a triangle.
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
          <row><entry>rayQueryIsSphereHitNV</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionSpherePositionNV</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionSphereRadiusNV</entry>#extin46#</row>
          <row><entry>rayQueryIsLSSHitNV</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionLSSPositionsNV</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionLSSRadiiNV</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionLSSHitValueNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryIsSphereHitNV</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionSpherePositionNV</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionSphereRadiusNV</entry>#neveres#</row>
          <row><entry>rayQueryIsLSSHitNV</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionLSSPositionsNV</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionLSSRadiiNV</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionLSSHitValueNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_HitIsSphereNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectIsSphereHitNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
