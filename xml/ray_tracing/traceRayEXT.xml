<?xml version="1.0" encoding="UTF-8"?>
<refentry id="traceRayEXT">
  <info>
    <keywordset>
      <keyword>cast a ray</keyword> <keyword>raycast</keyword> <keyword>TraceRay</keyword>
      <keyword>DXR</keyword> <keyword>RTX</keyword> <keyword>optixTrace</keyword>
      <keyword>shadow ray</keyword> <keyword>path tracing</keyword> <keyword>SBT</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>traceRayEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>traceRayEXT</refname>
    <refname>traceNV</refname>
    <refpurpose>trace a ray through the scene and run its hit or miss shaders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>traceRayEXT</function></funcdef>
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
        <funcdef>void <function>traceNV</function></funcdef>
        <paramdef>accelerationStructureNV <parameter>topLevel</parameter></paramdef>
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
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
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
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>traceRayEXT</function> casts a ray into an acceleration structure and runs the shaders of what
      it meets. It returns nothing: those shaders leave their results in the payload variable, which you read
      after the call.
    </para>
    <para>
      The ray is the points <code>origin + t * direction</code> for t from <parameter>Tmin</parameter> to
      <parameter>Tmax</parameter>. A triangle exactly at either end is not hit. During the search,
      intersection shaders test procedural boxes, and any-hit shaders may reject hits that are not opaque.
      Then the closest-hit shader of the nearest accepted hit runs, or the miss shader if there was none.
    </para>
    <para>
      A hit takes its shaders from the hit group whose index is the instance's own offset plus
      <code>sbtRecordOffset + gl_GeometryIndexEXT * sbtRecordStride</code>.
    </para>
    <para>
      <function>traceNV</function> is NVIDIA's earlier form, with the same arguments. Its scene is an
      <code>accelerationStructureNV</code>, and its payload is declared <code>rayPayloadNV</code> or
      <code>rayPayloadInNV</code>. That extension has no flags to skip triangles or boxes.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <parameter>payload</parameter> is a location, not the variable. The result is undefined unless each
          shader that the ray runs declares its <code>rayPayloadInEXT</code> with the type of that variable.
        </para>
      </listitem>
      <listitem>
        <para>
          The ray must be finite in <parameter>origin</parameter> and <parameter>direction</parameter>, free
          of NaN, and have <code>0.0 &lt;= Tmin</code> and <code>Tmin &lt;= Tmax</code>. Normalizing a zero
          vector is a common way to break this.
        </para>
      </listitem>
      <listitem>
        <para>
          A ray that leaves a surface with a <parameter>Tmin</parameter> of 0 can hit that surface again
          through rounding, which shows as speckles. Start it a little way off.
        </para>
      </listitem>
      <listitem>
        <para>
          Each call from a closest-hit or miss shader adds a level of recursion, and the pipeline is created
          with a limit. A loop in the ray generation shader needs only one level.
        </para>
      </listitem>
      <listitem>
        <para>
          The invocation may come back in another subgroup or lane, so a ballot from before the call is
          stale.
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
          <row><entry>traceRayEXT</entry>#extin46#</row>
          <row><entry>traceNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>traceRayEXT</entry>#neveres#</row>
          <row><entry>traceNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryInitializeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectTraceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_LaunchIDEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
