<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectReorderExecuteEXT">
  <info>
    <keywordset>
      <keyword>SER</keyword> <keyword>shader execution reordering</keyword> <keyword>fused</keyword>
      <keyword>coherence</keyword> <keyword>divergence</keyword> <keyword>motion blur</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectReorderExecuteEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectReorderExecuteEXT</refname>
    <refname>hitObjectTraceReorderExecuteEXT</refname>
    <refname>hitObjectTraceMotionReorderExecuteEXT</refname>
    <refpurpose>reorder and shade a hit object in one call, with or without tracing it first</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectReorderExecuteEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectReorderExecuteEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectTraceReorderExecuteEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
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
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectTraceReorderExecuteEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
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
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>hitObjectTraceMotionReorderExecuteEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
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
        <paramdef>uint <parameter>hint</parameter></paramdef>
        <paramdef>uint <parameter>bits</parameter></paramdef>
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object to shade. The tracing forms fill it first.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>payload</parameter></term>
        <listitem>
          <para>
            The <code>location</code> of a <code>rayPayloadEXT</code> or <code>rayPayloadInEXT</code>
            variable, as a constant expression.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>hint</parameter></term>
        <listitem>
          <para>
            A sort key of your own. Give similar values to invocations that are about to do similar work.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bits</parameter></term>
        <listitem>
          <para>How many low bits of <parameter>hint</parameter> matter, at most 32.</para>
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
        <term><parameter>sbtRecordOffset</parameter></term>
        <listitem>
          <para>Added to the index of the hit group; usually the ray type. The low 4 bits count.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sbtRecordStride</parameter></term>
        <listitem>
          <para>
            The step in hit groups from one geometry to the next; usually the number of ray types. The low 4
            bits count.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>missIndex</parameter></term>
        <listitem>
          <para>Which miss shader of the shader binding table to use. The low 16 bits count.</para>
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
        <term><parameter>Tmax</parameter></term>
        <listitem>
          <para>Where the search ends, in the same units.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>currentTime</parameter></term>
        <listitem>
          <para>
            The moment at which moving geometry is placed, for motion blur. It must lie from 0 to 1.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions fuse the usual steps of shader execution reordering, which can help the driver to
      optimize them. Each behaves as the separate calls would, and leaves its results in the payload.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Stands for</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>hitObjectReorderExecuteEXT</function></entry>
            <entry>
              <function>reorderThreadEXT</function>, then <function>hitObjectExecuteShaderEXT</function>
            </entry>
          </row>
          <row>
            <entry><function>hitObjectTraceReorderExecuteEXT</function></entry>
            <entry><function>hitObjectTraceRayEXT</function>, then those two</entry>
          </row>
          <row>
            <entry><function>hitObjectTraceMotionReorderExecuteEXT</function></entry>
            <entry><function>hitObjectTraceRayMotionEXT</function>, then those two</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In the tracing forms, the hint is computed before the ray is traced. For a hint that depends on the
          hit, trace first and call <function>hitObjectReorderExecuteEXT</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The motion form needs <constant>GL_NV_ray_tracing_motion_blur</constant>, and always takes a hint.
        </para>
      </listitem>
      <listitem>
        <para>More than 32 for <parameter>bits</parameter> is undefined.</para>
      </listitem>
      <listitem>
        <para>
          For the motion form, build the acceleration structure with
          <constant>VK_BUILD_ACCELERATION_STRUCTURE_MOTION_BIT_NV</constant>, and create the pipeline with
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
          <row><entry>hitObjectReorderExecuteEXT</entry>#extin46#</row>
          <row><entry>hitObjectTraceReorderExecuteEXT</entry>#extin46#</row>
          <row><entry>hitObjectTraceMotionReorderExecuteEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectReorderExecuteEXT</entry>#neveres#</row>
          <row><entry>hitObjectTraceReorderExecuteEXT</entry>#neveres#</row>
          <row><entry>hitObjectTraceMotionReorderExecuteEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectTraceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reorderThreadEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
