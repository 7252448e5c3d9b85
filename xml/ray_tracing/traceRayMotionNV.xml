<?xml version="1.0" encoding="UTF-8"?>
<refentry id="traceRayMotionNV">
  <info>
    <keywordset>
      <keyword>motion blur</keyword>
      <keyword>shutter time</keyword>
      <keyword>ray time</keyword>
      <keyword>moving geometry</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>traceRayMotionNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>traceRayMotionNV</refname>
    <refname>gl_CurrentRayTimeNV</refname>
    <refpurpose>trace a ray through a moving scene as it is at one moment, for motion blur</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>traceRayMotionNV</function></funcdef>
        <paramdef>accelerationStructureEXT <parameter>topLevel</parameter></paramdef>
        <paramdef>uint <parameter>rayFlags</parameter></paramdef>
        <paramdef>uint <parameter>cullMask</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordOffset</parameter></paramdef>
        <paramdef>uint <parameter>sbtRecordStride</parameter></paramdef>
        <paramdef>uint <parameter>missIndex</parameter></paramdef>
        <paramdef>vec3 <parameter>origin</parameter></paramdef>
        <paramdef>float <parameter>Tmin</parameter></paramdef>
        <paramdef>vec3 <parameter>direction</parameter></paramdef>
        <paramdef>float <parameter>Tmax</parameter></paramdef>
        <paramdef>float <parameter>currentTime</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_CurrentRayTimeNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>topLevel</parameter></term>
        <listitem>
          <para>The scene, built with motion.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>rayFlags</parameter></term>
        <term><parameter>cullMask</parameter></term>
        <term><parameter>sbtRecordOffset</parameter></term>
        <term><parameter>sbtRecordStride</parameter></term>
        <term><parameter>missIndex</parameter></term>
        <listitem>
          <para>As for <function>traceRayEXT</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>origin</parameter></term>
        <term><parameter>Tmin</parameter></term>
        <term><parameter>direction</parameter></term>
        <term><parameter>Tmax</parameter></term>
        <listitem>
          <para>The ray, and the stretch of it to search.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>currentTime</parameter></term>
        <listitem>
          <para>The moment, from 0 at the start of the motion to 1 at its end.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>payload</parameter></term>
        <listitem>
          <para>The location of the payload variable, as a constant.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>traceRayMotionNV</function> is <function>traceRayEXT</function> with a time. Triangles and
      instances that were built with two states are met where they are at that moment. Give each ray of a
      pixel another time, and their average is blurred by the motion.
    </para>
    <para>
      The shaders that the ray invokes read its time from <varname>gl_CurrentRayTimeNV</varname>. Pass that on
      to shadow rays and bounces, so that they see the same scene.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <varname>gl_CurrentRayTimeNV</varname> is undefined for a ray from <function>traceRayEXT</function>
          or <function>traceNV</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The pipeline must be created with
          <constant>VK_PIPELINE_CREATE_RAY_TRACING_ALLOW_MOTION_BIT_NV</constant>.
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
          <row><entry>traceRayMotionNV</entry>#extin46#</row>
          <row><entry>gl_CurrentRayTimeNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>traceRayMotionNV</entry>#neveres#</row>
          <row><entry>gl_CurrentRayTimeNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectTraceRayMotionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
