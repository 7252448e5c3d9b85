<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectRecordHitNV">
  <info>
    <keywordset>
      <keyword>make hit</keyword>
      <keyword>NvMakeHit</keyword>
      <keyword>visibility buffer</keyword>
      <keyword>rasterized primary hits</keyword>
      <keyword>shader execution reordering</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectRecordHitNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectRecordHitNV</refname>
    <refname>hitObjectRecordHitMotionNV</refname>
    <refname>hitObjectRecordHitWithIndexNV</refname>
    <refname>hitObjectRecordHitWithIndexMotionNV</refname>
    <refpurpose>fill a hit object with a hit of your own making, without tracing a ray</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordHitNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>int <parameter>instanceId</parameter></paramdef>
        <paramdef>int <parameter>primitiveId</parameter></paramdef>
        <paramdef>int <parameter>geometryIndex</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordOffset</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordStride</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordHitMotionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>int <parameter>instanceId</parameter></paramdef>
        <paramdef>int <parameter>primitiveId</parameter></paramdef>
        <paramdef>int <parameter>geometryIndex</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordOffset</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordStride</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>float <parameter>currentTime</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordHitWithIndexNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>int <parameter>instanceId</parameter></paramdef>
        <paramdef>int <parameter>primitiveId</parameter></paramdef>
        <paramdef>int <parameter>geometryIndex</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordHitWithIndexMotionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>int <parameter>instanceId</parameter></paramdef>
        <paramdef>int <parameter>primitiveId</parameter></paramdef>
        <paramdef>int <parameter>geometryIndex</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>float <parameter>currentTime</parameter></paramdef>
        <paramdef>const int <parameter>attributeLocation</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object to fill.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>topLevel</parameter></term>
        <listitem>
          <para>The scene that has the primitive.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>instanceId</parameter></term>
        <term><parameter>primitiveId</parameter></term>
        <term><parameter>geometryIndex</parameter></term>
        <listitem>
          <para>
            The indices of the instance, the primitive and the geometry. They must exist in the scene.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>hitKind</parameter></term>
        <listitem>
          <para>What the hit shader will read as <varname>gl_HitKindEXT</varname>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sbtRecordOffset</parameter></term>
        <term><parameter>sbtRecordStride</parameter></term>
        <listitem>
          <para>They choose the hit group, as for <function>traceRayEXT</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sbtRecordIndex</parameter></term>
        <listitem>
          <para>The index of the hit group itself in the shader binding table.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>origin</parameter></term>
        <term><parameter>Tmin</parameter></term>
        <term><parameter>direction</parameter></term>
        <term><parameter>Tmax</parameter></term>
        <listitem>
          <para>The ray. The hit lies at <parameter>Tmax</parameter>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>currentTime</parameter></term>
        <listitem>
          <para>The ray's time, as for <function>traceRayMotionNV</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>attributeLocation</parameter></term>
        <listitem>
          <para>
            The location of the <code>hitObjectAttributeNV</code> variable that holds the hit's attributes, as
            a constant.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These make a hit object for a hit that was found some other way, such as by rasterizing. It can then be
      reordered and shaded as a traced one is. Nothing checks that the ray meets the primitive, or that
      nothing is nearer.
    </para>
    <para>
      <function>hitObjectRecordHitNV</function> works the hit group out as a trace does, from the instance,
      the geometry, the offset and the stride. The <code>WithIndex</code> forms are given it outright.
    </para>
    <para>
      The cross-vendor extension has no such functions. Its nearest is
      <function>hitObjectRecordFromQueryEXT</function>, which takes the hit from a ray query.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The primitive's index comes before the geometry's.</para>
      </listitem>
      <listitem>
        <para>Set the attribute variable before the call.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectRecordHitNV</entry>#extin46#</row>
          <row><entry>hitObjectRecordHitMotionNV</entry>#extin46#</row>
          <row><entry>hitObjectRecordHitWithIndexNV</entry>#extin46#</row>
          <row><entry>hitObjectRecordHitWithIndexMotionNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectRecordHitNV</entry>#neveres#</row>
          <row><entry>hitObjectRecordHitMotionNV</entry>#neveres#</row>
          <row><entry>hitObjectRecordHitWithIndexNV</entry>#neveres#</row>
          <row><entry>hitObjectRecordHitWithIndexMotionNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectRecordFromQueryEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordMissEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
