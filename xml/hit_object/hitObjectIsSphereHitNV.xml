<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectIsSphereHitNV">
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
  <refmeta><refentrytitle>hitObjectIsSphereHitNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectIsSphereHitNV</refname>
    <refname>hitObjectGetSpherePositionNV</refname>
    <refname>hitObjectGetSphereRadiusNV</refname>
    <refname>hitObjectIsLSSHitNV</refname>
    <refname>hitObjectGetLSSPositionsNV</refname>
    <refname>hitObjectGetLSSRadiiNV</refname>
    <refpurpose>whether a hit object holds a hit on a sphere or a linear swept sphere, and that primitive's shape</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsSphereHitNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>hitObjectGetSpherePositionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>hitObjectGetSphereRadiusNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsLSSHitNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectGetLSSPositionsNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>out vec3[2] <parameter>positions</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectGetLSSRadiiNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>out float[2] <parameter>radii</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object.</para>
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
      These read from a hit object what <varname>gl_HitIsSphereNV</varname> and its kin tell a hit shader,
      before any such shader has run. If <function>hitObjectIsSphereHitNV</function> is true, two functions
      give the sphere's centre and radius. If <function>hitObjectIsLSSHitNV</function> is true, the hit is on
      a linear swept sphere (LSS), and two give the centres and radii of its ends. Positions are in object
      space.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Test the kind of primitive before you read its shape.</para>
      </listitem>
      <listitem>
        <para>They take a <code>hitObjectNV</code>, and not a <code>hitObjectEXT</code>.</para>
      </listitem>
      <listitem>
        <para>
          The extension prints <function>hitObjectGetLSSRadiiNV</function> with a <code>vec3</code> result. In
          glslang it has none.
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
          <row><entry>hitObjectIsSphereHitNV</entry>#extin46#</row>
          <row><entry>hitObjectGetSpherePositionNV</entry>#extin46#</row>
          <row><entry>hitObjectGetSphereRadiusNV</entry>#extin46#</row>
          <row><entry>hitObjectIsLSSHitNV</entry>#extin46#</row>
          <row><entry>hitObjectGetLSSPositionsNV</entry>#extin46#</row>
          <row><entry>hitObjectGetLSSRadiiNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectIsSphereHitNV</entry>#neveres#</row>
          <row><entry>hitObjectGetSpherePositionNV</entry>#neveres#</row>
          <row><entry>hitObjectGetSphereRadiusNV</entry>#neveres#</row>
          <row><entry>hitObjectIsLSSHitNV</entry>#neveres#</row>
          <row><entry>hitObjectGetLSSPositionsNV</entry>#neveres#</row>
          <row><entry>hitObjectGetLSSRadiiNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_HitIsSphereNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryIsSphereHitNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectIsHitEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reorderThreadEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
