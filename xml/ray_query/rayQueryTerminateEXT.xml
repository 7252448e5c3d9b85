<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryTerminateEXT">
  <info>
    <keywordset>
      <keyword>Abort</keyword> <keyword>early out</keyword> <keyword>cancel</keyword>
      <keyword>end search</keyword> <keyword>occlusion</keyword> <keyword>inline ray tracing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryTerminateEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryTerminateEXT</refname>
    <refpurpose>stop a ray query's traversal early</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>rayQueryTerminateEXT</function></funcdef>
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
      <function>rayQueryTerminateEXT</function> ends a query's search, so that the next
      <function>rayQueryProceedEXT</function> returns <code>false</code>. It returns nothing. A hit that was
      already committed can still be read.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Unlike <function>terminateRayEXT</function>, it does not accept the candidate. Confirm or generate
          the hit first if you want it.
        </para>
      </listitem>
      <listitem>
        <para>It does not leave your loop: the rest of the body still runs.</para>
      </listitem>
      <listitem>
        <para>
          The committed hit may not be the nearest, and having none does not prove that the way is clear.
        </para>
      </listitem>
      <listitem>
        <para>
          Do not call it after <function>rayQueryProceedEXT</function> has returned <code>false</code>.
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
          <row><entry>rayQueryTerminateEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryTerminateEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryConfirmIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>terminateRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
