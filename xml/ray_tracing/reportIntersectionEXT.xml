<?xml version="1.0" encoding="UTF-8"?>
<refentry id="reportIntersectionEXT">
  <info>
    <keywordset>
      <keyword>ReportHit</keyword> <keyword>procedural geometry</keyword> <keyword>custom primitive</keyword>
      <keyword>AABB</keyword> <keyword>ray-sphere intersection</keyword> <keyword>hit attributes</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>reportIntersectionEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>reportIntersectionEXT</refname>
    <refname>reportIntersectionNV</refname>
    <refpurpose>report a hit on a procedural primitive from an intersection shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>reportIntersectionEXT</function></funcdef>
        <paramdef>float <parameter>hitT</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>reportIntersectionNV</function></funcdef>
        <paramdef>float <parameter>hitT</parameter></paramdef>
        <paramdef>uint <parameter>hitKind</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitT</parameter></term>
        <listitem>
          <para>Where the hit lies along the ray, in multiples of the ray's direction.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>hitKind</parameter></term>
        <listitem>
          <para>
            A tag of your own from 0 to 127, which the hit shaders read as <varname>gl_HitKindEXT</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>reportIntersectionEXT</function> proposes a hit at <parameter>hitT</parameter> on the shape
      inside the current bounding box, and returns <code>true</code> if the hit was accepted.
    </para>
    <para>
      It returns <code>false</code> when <parameter>hitT</parameter> is outside the interval from
      <varname>gl_RayTminEXT</varname> to <varname>gl_RayTmaxEXT</varname>, or when the any-hit shader
      ignores the hit. Opaque geometry skips that shader. An accepted hit lowers
      <varname>gl_RayTmaxEXT</varname> to <parameter>hitT</parameter>.
    </para>
    <para>
      <function>reportIntersectionNV</function> is the same under NVIDIA's earlier extension, where the
      attributes are declared <code>hitAttributeNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Write the <code>hitAttributeEXT</code> variable before the call, since the any-hit shader runs
          during it.
        </para>
      </listitem>
      <listitem>
        <para><code>true</code> does not make this the closest hit. A nearer one may turn up later.</para>
      </listitem>
      <listitem>
        <para>
          The shader may run for a ray that narrowly misses the box, and more than once for the same box.
        </para>
      </listitem>
      <listitem>
        <para>
          Keep the shape inside its box. A hit reported outside it can make the choice of the closest hit
          unpredictable.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan forbids a <parameter>hitKind</parameter> above 127.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>reportIntersectionEXT</entry>#extin46#</row>
          <row><entry>reportIntersectionNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>reportIntersectionEXT</entry>#neveres#</row>
          <row><entry>reportIntersectionNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_HitKindEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ignoreIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGenerateIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
