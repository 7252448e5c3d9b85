<?xml version="1.0" encoding="UTF-8"?>
<refentry id="equal">
  <info>
    <keywordset>
      <keyword>equals</keyword>
      <keyword>equality</keyword>
      <keyword>compare vectors</keyword>
      <keyword>vector comparison</keyword>
      <keyword>same value</keyword>
      <keyword>element-wise equal</keyword>
      <keyword>eq</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>equal</refentrytitle></refmeta>
  <refnamediv>
    <refname>equal</refname>
    <refpurpose>component-wise equality of two vectors: x == y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>equal</function></funcdef>
        <paramdef>vec <parameter>x</parameter></paramdef>
        <paramdef>vec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>equal</function></funcdef>
        <paramdef>ivec <parameter>x</parameter></paramdef>
        <paramdef>ivec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>equal</function></funcdef>
        <paramdef>bvec <parameter>x</parameter></paramdef>
        <paramdef>bvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>equal</function></funcdef>
        <paramdef>uvec <parameter>x</parameter></paramdef>
        <paramdef>uvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>equal</function></funcdef>
        <paramdef>dvec <parameter>x</parameter></paramdef>
        <paramdef>dvec <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Two vectors of the same type.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>equal</function> tests two vectors for equality, component by component, and returns a
      Boolean vector that is true where they match. The <code>==</code> operator gives one answer for two
      whole vectors. With an answer for each component you can tell which ones match, such as which of four
      gathered neighbors share a material.
    </para>
    <programlisting>equal(x, y)[i] = x[i] == y[i]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Floats that were computed in different ways rarely match to the bit. Compare the
          <function>abs</function> of their difference with a tolerance.
        </para>
      </listitem>
      <listitem>
        <para>
          In HLSL the operator itself works per component. Ported code needs this function in its place.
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
          <row><entry>equal(vec), equal(ivec), equal(bvec)</entry>#newin11#</row>
          <row><entry>equal(uvec)</entry>#newin13#</row>
          <row><entry>equal(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>equal(vec), equal(ivec), equal(bvec)</entry>#newines10#</row>
          <row><entry>equal(uvec)</entry>#newines30#</row>
          <row><entry>equal(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>notEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>lessThanEqual</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
