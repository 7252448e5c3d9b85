<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectRecordMissEXT">
  <info>
    <keywordset>
      <keyword>HitObject::MakeMiss</keyword> <keyword>HitObject::MakeNop</keyword> <keyword>SER</keyword>
      <keyword>initialize</keyword> <keyword>sky</keyword> <keyword>terminated path</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectRecordMissEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectRecordMissEXT</refname>
    <refname>hitObjectRecordMissMotionEXT</refname>
    <refname>hitObjectRecordEmptyEXT</refname>
    <refname>hitObjectRecordMissNV</refname>
    <refname>hitObjectRecordMissMotionNV</refname>
    <refname>hitObjectRecordEmptyNV</refname>
    <refpurpose>make a hit object that holds a miss, or nothing, without tracing a ray</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordMissEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>rayFlags</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordMissMotionEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>rayFlags</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>float <parameter>currentTime</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordEmptyEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordMissNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordMissMotionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>float <parameter>currentTime</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectRecordEmptyNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object to overwrite.</para>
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
        <term><parameter>sbtRecordIndex</parameter></term>
        <listitem>
          <para>Which miss shader of the shader binding table the hit object selects.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>origin</parameter></term>
        <listitem>
          <para>Where the ray starts, in world space.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>Tmin</parameter></term>
        <listitem>
          <para>The near end of the ray, in multiples of <parameter>direction</parameter>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>direction</parameter></term>
        <listitem>
          <para>The ray's direction, in world space. It need not have unit length.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>Tmax</parameter></term>
        <listitem>
          <para>Its far end.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>currentTime</parameter></term>
        <listitem>
          <para>The time to store with the miss, for motion blur.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>hitObjectRecordMissEXT</function> makes <parameter>hitObject</parameter> a miss for the ray
      that you describe, whether or not that ray would hit anything.
      <function>hitObjectRecordMissMotionEXT</function> stores a time as well, and also needs
      <constant>GL_NV_ray_tracing_motion_blur</constant>.
    </para>
    <para>
      <function>hitObjectRecordEmptyEXT</function> makes it neither a hit nor a miss. An invocation with no
      ray left can take an empty hit object through <function>reorderThreadEXT</function> with the others.
    </para>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>. Those
      that record a miss take no <parameter>rayFlags</parameter>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Recording runs no shader. <function>hitObjectExecuteShaderEXT</function> runs the miss shader, and
          does nothing for an empty hit object.
        </para>
      </listitem>
      <listitem>
        <para>
          <parameter>sbtRecordIndex</parameter> counts miss shaders here, and hit groups in
          <function>hitObjectRecordFromQueryEXT</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          Do not count on a newly declared hit object being empty. Record or trace into it before you read
          it.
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
          <row><entry>hitObjectRecordMissEXT</entry>#extin46#</row>
          <row><entry>hitObjectRecordMissMotionEXT</entry>#extin46#</row>
          <row><entry>hitObjectRecordEmptyEXT</entry>#extin46#</row>
          <row><entry>hitObjectRecordMissNV</entry>#extin46#</row>
          <row><entry>hitObjectRecordMissMotionNV</entry>#extin46#</row>
          <row><entry>hitObjectRecordEmptyNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectRecordMissEXT</entry>#neveres#</row>
          <row><entry>hitObjectRecordMissMotionEXT</entry>#neveres#</row>
          <row><entry>hitObjectRecordEmptyEXT</entry>#neveres#</row>
          <row><entry>hitObjectRecordMissNV</entry>#neveres#</row>
          <row><entry>hitObjectRecordMissMotionNV</entry>#neveres#</row>
          <row><entry>hitObjectRecordEmptyNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectIsHitEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordFromQueryEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reorderThreadEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
