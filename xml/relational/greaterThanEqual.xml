<?xml version="1.0" encoding="UTF-8"?>
<refentry id="greaterThanEqual">
  <info>
    <keywordset>
      <keyword>greater or equal</keyword>
      <keyword>at least</keyword>
      <keyword>compare vectors</keyword>
      <keyword>vector comparison</keyword>
      <keyword>out of bounds</keyword>
      <keyword>gte</keyword>
      <keyword>ge</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>greaterThanEqual</refentrytitle></refmeta>
  <refnamediv>
    <refname>greaterThanEqual</refname>
    <refpurpose>component-wise comparison of two vectors: x &gt;= y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>greaterThanEqual</function></funcdef>
        <paramdef>vec <parameter>x</parameter></paramdef>
        <paramdef>vec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>greaterThanEqual</function></funcdef>
        <paramdef>ivec <parameter>x</parameter></paramdef>
        <paramdef>ivec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>greaterThanEqual</function></funcdef>
        <paramdef>uvec <parameter>x</parameter></paramdef>
        <paramdef>uvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>greaterThanEqual</function></funcdef>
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
          <para>The values that may have reached a limit.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The least value that passes, for each component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>greaterThanEqual</function> compares two vectors component by component, and returns a
      Boolean vector that is true where <parameter>x</parameter> is greater than or equal to
      <parameter>y</parameter>. Its best-known use opens a compute shader: a dispatch is rounded up to whole
      workgroups, and the invocations at or past the size of the data must do nothing.
    </para>
    <programlisting>greaterThanEqual(x, y)[i] = x[i] >= y[i]</programlisting>
    <para>
      <function>step</function> makes the same test with a floating-point answer, and with its arguments in
      the opposite order.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Invocation IDs are unsigned and <function>imageSize</function> is signed. ESSL refuses to compare
          them until you convert one.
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
          <row><entry>greaterThanEqual(vec), greaterThanEqual(ivec)</entry>#newin11#</row>
          <row><entry>greaterThanEqual(uvec)</entry>#newin13#</row>
          <row><entry>greaterThanEqual(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>greaterThanEqual(vec), greaterThanEqual(ivec)</entry>#newines10#</row>
          <row><entry>greaterThanEqual(uvec)</entry>#newines30#</row>
          <row><entry>greaterThanEqual(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>greaterThan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>lessThanEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>step</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_GlobalInvocationID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
