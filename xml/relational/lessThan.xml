<?xml version="1.0" encoding="UTF-8"?>
<refentry id="lessThan">
  <info>
    <keywordset>
      <keyword>compare vectors</keyword>
      <keyword>vector comparison</keyword>
      <keyword>smaller than</keyword>
      <keyword>below threshold</keyword>
      <keyword>bounds check</keyword>
      <keyword>lt</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>lessThan</refentrytitle></refmeta>
  <refnamediv>
    <refname>lessThan</refname>
    <refpurpose>component-wise comparison of two vectors: x &lt; y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>lessThan</function></funcdef>
        <paramdef>vec <parameter>x</parameter></paramdef>
        <paramdef>vec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>lessThan</function></funcdef>
        <paramdef>ivec <parameter>x</parameter></paramdef>
        <paramdef>ivec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>lessThan</function></funcdef>
        <paramdef>uvec <parameter>x</parameter></paramdef>
        <paramdef>uvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>lessThan</function></funcdef>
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
          <para>The values to test.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The exclusive upper limits, in a vector of the same size.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>lessThan</function> compares two vectors component by component, and returns a Boolean
      vector that is true where <parameter>x</parameter> is less than <parameter>y</parameter>. GLSL's
      ordering operators take only scalars. Reduce the result with <function>all</function> or
      <function>any</function> to get a condition, or give it to <function>mix</function> to choose per
      component.
    </para>
    <programlisting><![CDATA[lessThan(x, y)[i] = x[i] < y[i]]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>A scalar limit is not spread for you: wrap it in a vector constructor.</para>
      </listitem>
      <listitem>
        <para>
          For signed coordinates an upper bound is only half of a bounds check. Converted to unsigned,
          negative values become huge, and one test covers both ends.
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
          <row><entry>lessThan(vec), lessThan(ivec)</entry>#newin11#</row>
          <row><entry>lessThan(uvec)</entry>#newin13#</row>
          <row><entry>lessThan(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>lessThan(vec), lessThan(ivec)</entry>#newines10#</row>
          <row><entry>lessThan(uvec)</entry>#newines30#</row>
          <row><entry>lessThan(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>lessThanEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>greaterThan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>step</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
