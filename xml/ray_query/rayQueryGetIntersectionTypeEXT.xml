<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetIntersectionTypeEXT">
  <info>
    <keywordset>
      <keyword>CommittedStatus</keyword> <keyword>CandidateType</keyword> <keyword>hit or miss</keyword>
      <keyword>hit test</keyword> <keyword>occluded</keyword> <keyword>COMMITTED_NOTHING</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetIntersectionTypeEXT</refname>
    <refname>gl_RayQueryCommittedIntersectionNoneEXT</refname>
    <refname>gl_RayQueryCommittedIntersectionTriangleEXT</refname>
    <refname>gl_RayQueryCommittedIntersectionGeneratedEXT</refname>
    <refname>gl_RayQueryCandidateIntersectionTriangleEXT</refname>
    <refname>gl_RayQueryCandidateIntersectionAABBEXT</refname>
    <refpurpose>whether a ray query hit anything, and the kind of its hit or candidate</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>rayQueryGetIntersectionTypeEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayQueryCommittedIntersectionNoneEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayQueryCommittedIntersectionTriangleEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayQueryCommittedIntersectionGeneratedEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayQueryCandidateIntersectionTriangleEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayQueryCandidateIntersectionAABBEXT</varname>
    </fieldsynopsis>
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
        <term><parameter>committed</parameter></term>
        <listitem>
          <para>
            <code>true</code> for the closest hit accepted so far, <code>false</code> for the current
            candidate. It must be a constant expression.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>rayQueryGetIntersectionTypeEXT</function> returns the kind of a query's committed intersection
      or of its candidate. After the loop, it tells a hit from a miss.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row>
            <entry><parameter>committed</parameter></entry>
            <entry>Result</entry>
            <entry>Meaning</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><code>true</code></entry>
            <entry><constant>gl_RayQueryCommittedIntersectionNoneEXT</constant></entry>
            <entry>Nothing has been accepted</entry>
          </row>
          <row>
            <entry><code>true</code></entry>
            <entry><constant>gl_RayQueryCommittedIntersectionTriangleEXT</constant></entry>
            <entry>A triangle, opaque or confirmed</entry>
          </row>
          <row>
            <entry><code>true</code></entry>
            <entry><constant>gl_RayQueryCommittedIntersectionGeneratedEXT</constant></entry>
            <entry>A hit that you generated in a box</entry>
          </row>
          <row>
            <entry><code>false</code></entry>
            <entry><constant>gl_RayQueryCandidateIntersectionTriangleEXT</constant></entry>
            <entry>A triangle that is not opaque</entry>
          </row>
          <row>
            <entry><code>false</code></entry>
            <entry><constant>gl_RayQueryCandidateIntersectionAABBEXT</constant></entry>
            <entry>The box of a procedural primitive</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The two sets of constants overlap: the value of a candidate triangle is also that of no committed
          hit. A comparison with the wrong set compiles, and gives the wrong answer.
        </para>
      </listitem>
      <listitem>
        <para>
          There is a candidate only while the last <function>rayQueryProceedEXT</function> has returned
          <code>true</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          Check for a committed hit before you read its distance, its indices or anything else about it.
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
          <row><entry>rayQueryGetIntersectionTypeEXT</entry>#extin46#</row>
          <row><entry>gl_RayQueryCommittedIntersectionNoneEXT</entry>#extin46#</row>
          <row><entry>gl_RayQueryCommittedIntersectionTriangleEXT</entry>#extin46#</row>
          <row><entry>gl_RayQueryCommittedIntersectionGeneratedEXT</entry>#extin46#</row>
          <row><entry>gl_RayQueryCandidateIntersectionTriangleEXT</entry>#extin46#</row>
          <row><entry>gl_RayQueryCandidateIntersectionAABBEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionTypeEXT</entry>#neveres#</row>
          <row><entry>gl_RayQueryCommittedIntersectionNoneEXT</entry>#neveres#</row>
          <row><entry>gl_RayQueryCommittedIntersectionTriangleEXT</entry>#neveres#</row>
          <row><entry>gl_RayQueryCommittedIntersectionGeneratedEXT</entry>#neveres#</row>
          <row><entry>gl_RayQueryCandidateIntersectionTriangleEXT</entry>#neveres#</row>
          <row><entry>gl_RayQueryCandidateIntersectionAABBEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionTEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryConfirmIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGenerateIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
