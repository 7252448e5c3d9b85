<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGenerateIntersectionEXT">
  <info>
    <keywordset>
      <keyword>CommitProceduralPrimitiveHit</keyword> <keyword>procedural geometry</keyword>
      <keyword>custom primitive</keyword> <keyword>AABB</keyword> <keyword>bounding box</keyword>
      <keyword>sphere</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGenerateIntersectionEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGenerateIntersectionEXT</refname>
    <refname>rayQueryGetIntersectionCandidateAABBOpaqueEXT</refname>
    <refpurpose>commit a hit inside a ray query's candidate box, and ask if the box is opaque</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryGenerateIntersectionEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>float <parameter>tHit</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>rayQueryGetIntersectionCandidateAABBOpaqueEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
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
        <term><parameter>tHit</parameter></term>
        <listitem>
          <para>Where the hit lies along the ray, in multiples of the ray's direction.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>rayQueryGenerateIntersectionEXT</function> commits a hit at <parameter>tHit</parameter> on
      the procedural primitive whose box is the current candidate. It returns nothing. The query knows only
      the box, so your code tests the shape inside, as an intersection shader would.
    </para>
    <para>
      <function>rayQueryGetIntersectionCandidateAABBOpaqueEXT</function> returns <code>true</code> if the
      candidate is an opaque box. Boxes are offered whether they are opaque or not, so use it to skip your own
      transparency test.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Generate a hit only when the last <function>rayQueryProceedEXT</function> returned
          <code>true</code> and the candidate is a box.
        </para>
      </listitem>
      <listitem>
        <para>
          Check the range yourself: <parameter>tHit</parameter> must not be before the ray's near end, nor
          beyond the committed hit or, if there is none, the far end.
        </para>
      </listitem>
      <listitem>
        <para>
          The query stores no attributes for the hit. Keep a normal in a variable of your own, or compute it
          after the loop.
        </para>
      </listitem>
      <listitem>
        <para>HLSL's <code>CandidateProceduralPrimitiveNonOpaque</code> gives the opposite answer.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGenerateIntersectionEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionCandidateAABBOpaqueEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGenerateIntersectionEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionCandidateAABBOpaqueEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryConfirmIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reportIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
