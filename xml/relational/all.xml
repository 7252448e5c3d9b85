<?xml version="1.0" encoding="UTF-8"?>
<refentry id="all">
  <info>
    <keywordset>
      <keyword>logical and</keyword>
      <keyword>all true</keyword>
      <keyword>every component</keyword>
      <keyword>and reduction</keyword>
      <keyword>bvec to bool</keyword>
      <keyword>inside box</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>all</refentrytitle></refmeta>
  <refnamediv>
    <refname>all</refname>
    <refpurpose>true if every component of a Boolean vector is true</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>all</function></funcdef>
        <paramdef>bvec <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The conditions that must hold together.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>all</function> returns true if every component of the Boolean vector
      <parameter>x</parameter> is true, and false otherwise: their logical and. It completes a vector
      comparison when every axis has to pass: inside a rectangle, within a tolerance, overlapping a box.
    </para>
    <programlisting><![CDATA[bool passed = true;
for (int i = 0; i < x.length(); i++) passed = passed && x[i];
return passed;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Unlike <code>&amp;&amp;</code>, it does not short-circuit. Every component has been computed
          before the call, so one cannot guard another against a bad index.
        </para>
      </listitem>
      <listitem>
        <para>A lone <code>bool</code> is not accepted.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>all</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>all</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>not</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>lessThan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAll</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
