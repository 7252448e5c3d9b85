<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectTraceRayEXT">
  <info>
    <keywordset>
      <keyword>HitObject::TraceRay</keyword> <keyword>SER</keyword>
      <keyword>shader execution reordering</keyword> <keyword>optixTraverse</keyword>
      <keyword>deferred shading</keyword> <keyword>motion blur</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectTraceRayEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectTraceRayEXT</refname>
    <refname>hitObjectTraceRayMotionEXT</refname>
    <refname>hitObjectTraceRayNV</refname>
    <refname>hitObjectTraceRayMotionNV</refname>
    <refpurpose>trace a ray into a hit object, without shading the result</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectTraceRayEXT</function></funcdef>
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
        <funcdef>void <function>hitObjectTraceRayMotionEXT</function></funcdef>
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
        <paramdef>const int <parameter>payload</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectTraceRayNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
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
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>hitObjectTraceRayMotionNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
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
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>Receives the hit or the miss.</para>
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
        <term><parameter>payload</parameter></term>
        <listitem>
          <para>
            The <code>location</code> of a <code>rayPayloadEXT</code> or <code>rayPayloadInEXT</code>
            variable, as a constant expression.
          </para>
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
      <function>hitObjectTraceRayEXT</function> is the first half of <function>traceRayEXT</function>. It
      searches the scene, with intersection and any-hit shaders, and stores the outcome in
      <parameter>hitObject</parameter> in place of running a closest-hit or miss shader. You can then inspect
      the outcome, regroup the invocations by it, and shade it with
      <function>hitObjectExecuteShaderEXT</function>, or not at all.
    </para>
    <para>
      <function>hitObjectTraceRayMotionEXT</function> does the same at a given time, and also needs
      <constant>GL_NV_ray_tracing_motion_blur</constant>.
    </para>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>. The
      rest of their arguments are the same, and the scene is an <code>accelerationStructureEXT</code> for them
      too.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only any-hit shaders see the payload here. What a closest-hit or miss shader would put in it is not
          there yet.
        </para>
      </listitem>
      <listitem>
        <para>
          The ray has the same limits as that of <function>traceRayEXT</function>: finite, free of NaN, and
          with <parameter>Tmin</parameter> from 0 to <parameter>Tmax</parameter>.
        </para>
      </listitem>
      <listitem>
        <para>The invocation may come back in another subgroup or lane.</para>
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
          <row><entry>hitObjectTraceRayEXT</entry>#extin46#</row>
          <row><entry>hitObjectTraceRayMotionEXT</entry>#extin46#</row>
          <row><entry>hitObjectTraceRayNV</entry>#extin46#</row>
          <row><entry>hitObjectTraceRayMotionNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectTraceRayEXT</entry>#neveres#</row>
          <row><entry>hitObjectTraceRayMotionEXT</entry>#neveres#</row>
          <row><entry>hitObjectTraceRayNV</entry>#neveres#</row>
          <row><entry>hitObjectTraceRayMotionNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reorderThreadEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectIsHitEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectTraceReorderExecuteEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
