<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryConfirmIntersectionEXT">
  <info>
    <keywordset>
      <keyword>CommitNonOpaqueTriangleHit</keyword> <keyword>commit</keyword> <keyword>alpha test</keyword>
      <keyword>cutout</keyword> <keyword>accept hit</keyword> <keyword>inline any-hit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryConfirmIntersectionEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryConfirmIntersectionEXT</refname>
    <refpurpose>accept a ray query's candidate triangle as a hit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryConfirmIntersectionEXT</function></funcdef>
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
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>rayQueryConfirmIntersectionEXT</function> commits the candidate triangle, so that it counts in
      the search for the closest hit. It returns nothing. This is where a ray query does its alpha test.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Call it only when the last <function>rayQueryProceedEXT</function> returned <code>true</code> and
          the candidate is a triangle. A box takes <function>rayQueryGenerateIntersectionEXT</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The default is the opposite of an any-hit shader's. There, doing nothing accepts the hit, and here
          it rejects it.
        </para>
      </listitem>
      <listitem>
        <para>
          The search goes on, and a nearer hit may replace this one, unless the ray has
          <constant>gl_RayFlagsTerminateOnFirstHitEXT</constant>.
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
          <row><entry>rayQueryConfirmIntersectionEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryConfirmIntersectionEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGenerateIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionBarycentricsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ignoreIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
