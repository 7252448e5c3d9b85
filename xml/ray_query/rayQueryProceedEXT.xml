<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryProceedEXT">
  <info>
    <keywordset>
      <keyword>Proceed</keyword> <keyword>traversal loop</keyword> <keyword>inline ray tracing</keyword>
      <keyword>candidate</keyword> <keyword>committed</keyword> <keyword>BVH traversal</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryProceedEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryProceedEXT</refname>
    <refpurpose>advance a ray query to its next candidate, or to the end of the search</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>rayQueryProceedEXT</function></funcdef>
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
      <function>rayQueryProceedEXT</function> continues a query's traversal. It returns <code>true</code> when
      it has paused at a candidate for your code to judge, and <code>false</code> when the search is over.
    </para>
    <para>
      A candidate is a triangle that is not opaque, or the box of a procedural primitive. Accept the first
      with <function>rayQueryConfirmIntersectionEXT</function> and the second with
      <function>rayQueryGenerateIntersectionEXT</function>. One that you leave alone is dropped. Opaque
      triangles are accepted without a pause. The nearest hit accepted so far is called the committed
      intersection.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result does not say whether the ray hit. Ask
          <function>rayQueryGetIntersectionTypeEXT</function> after the loop.
        </para>
      </listitem>
      <listitem>
        <para>Candidates come in no particular order, and the same one may come more than once.</para>
      </listitem>
      <listitem>
        <para>
          Once it has returned <code>false</code>, do not call it again, or read the candidate, until the
          query is initialized anew.
        </para>
      </listitem>
      <listitem>
        <para>An empty loop drops every box and every triangle that is not opaque.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryProceedEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryProceedEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryInitializeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryConfirmIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGenerateIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryTerminateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
