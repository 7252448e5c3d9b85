<?xml version="1.0" encoding="UTF-8"?>
<refentry id="lessThanEqual">
  <info>
    <keywordset>
      <keyword>less or equal</keyword>
      <keyword>at most</keyword>
      <keyword>compare vectors</keyword>
      <keyword>vector comparison</keyword>
      <keyword>within tolerance</keyword>
      <keyword>lte</keyword>
      <keyword>le</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>lessThanEqual</refentrytitle></refmeta>
  <refnamediv>
    <refname>lessThanEqual</refname>
    <refpurpose>component-wise comparison of two vectors: x &lt;= y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>lessThanEqual</function></funcdef>
        <paramdef>vec <parameter>x</parameter></paramdef>
        <paramdef>vec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>lessThanEqual</function></funcdef>
        <paramdef>ivec <parameter>x</parameter></paramdef>
        <paramdef>ivec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>lessThanEqual</function></funcdef>
        <paramdef>uvec <parameter>x</parameter></paramdef>
        <paramdef>uvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>lessThanEqual</function></funcdef>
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
          <para>The values that should stay within a limit.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The greatest value that passes, for each component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>lessThanEqual</function> compares two vectors component by component, and returns a Boolean
      vector that is true where <parameter>x</parameter> is less than or equal to <parameter>y</parameter>.
      It fits limits that include their boundary: boxes that touch, a tolerance, or the lower piece of a
      curve that is defined in two pieces.
    </para>
    <programlisting><![CDATA[lessThanEqual(x, y)[i] = x[i] <= y[i]]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          If neighboring cells both include their shared border, a point on it belongs to two of them. Use
          <function>lessThan</function> on one side.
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
          <row><entry>lessThanEqual(vec), lessThanEqual(ivec)</entry>#newin11#</row>
          <row><entry>lessThanEqual(uvec)</entry>#newin13#</row>
          <row><entry>lessThanEqual(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>lessThanEqual(vec), lessThanEqual(ivec)</entry>#newines10#</row>
          <row><entry>lessThanEqual(uvec)</entry>#newines30#</row>
          <row><entry>lessThanEqual(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>lessThan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>greaterThanEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
