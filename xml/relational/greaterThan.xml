<?xml version="1.0" encoding="UTF-8"?>
<refentry id="greaterThan">
  <info>
    <keywordset>
      <keyword>compare vectors</keyword>
      <keyword>vector comparison</keyword>
      <keyword>larger than</keyword>
      <keyword>bigger than</keyword>
      <keyword>exceeds</keyword>
      <keyword>above threshold</keyword>
      <keyword>gt</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>greaterThan</refentrytitle></refmeta>
  <refnamediv>
    <refname>greaterThan</refname>
    <refpurpose>component-wise comparison of two vectors: x &gt; y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>greaterThan</function></funcdef>
        <paramdef>vec <parameter>x</parameter></paramdef>
        <paramdef>vec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>greaterThan</function></funcdef>
        <paramdef>ivec <parameter>x</parameter></paramdef>
        <paramdef>ivec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>greaterThan</function></funcdef>
        <paramdef>uvec <parameter>x</parameter></paramdef>
        <paramdef>uvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>greaterThan</function></funcdef>
        <paramdef>dvec <parameter>x</parameter></paramdef>
        <paramdef>dvec <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The values that may be too large.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The limits that they must exceed.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>greaterThan</function> compares two vectors component by component, and returns a Boolean
      vector that is true where <parameter>x</parameter> is greater than <parameter>y</parameter>. It marks
      what has gone past a limit: the channels that will clip, or the axes on which a particle has left its
      box. Equal components give false.
    </para>
    <programlisting>greaterThan(x, y)[i] = x[i] > y[i]</programlisting>
    <para>A vector constructor turns the marks into zeros and ones, for counting or for multiplying.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          An ordering test with a NaN in it is normally false, so a check for "too large" lets a NaN
          through. Test for what you accept, and negate that.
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
          <row><entry>greaterThan(vec), greaterThan(ivec)</entry>#newin11#</row>
          <row><entry>greaterThan(uvec)</entry>#newin13#</row>
          <row><entry>greaterThan(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>greaterThan(vec), greaterThan(ivec)</entry>#newines10#</row>
          <row><entry>greaterThan(uvec)</entry>#newines30#</row>
          <row><entry>greaterThan(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>greaterThanEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>lessThan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
