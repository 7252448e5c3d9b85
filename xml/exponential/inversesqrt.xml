<?xml version="1.0" encoding="UTF-8"?>
<refentry id="inversesqrt">
  <info>
    <keywordset>
      <keyword>rsqrt</keyword>
      <keyword>reciprocal square root</keyword>
      <keyword>fast inverse square root</keyword>
      <keyword>invsqrt</keyword>
      <keyword>one over square root</keyword>
      <keyword>rsqrtf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>inversesqrt</refentrytitle></refmeta>
  <refnamediv>
    <refname>inversesqrt</refname>
    <refpurpose>inverse square root: the reciprocal of the square root (rsqrt)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>inversesqrt</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>inversesqrt</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A positive value, typically a squared length.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>inversesqrt</function> returns the reciprocal of the square root of
      <parameter>x</parameter>. Given a vector's <function>dot</function> with itself, that is the factor
      that scales the vector to unit length. GPUs commonly do it in one instruction, and at
      <code>highp</code> it is good to 2 ULP (units in the last place), so the famous bit trick has nothing
      to offer here.
    </para>
    <para>$$\operatorname{inversesqrt}(x) = \frac{1}{\sqrt{x}}$$</para>
    <para>
      Prefer it to <function>normalize</function> when you need the squared length as well, as a point light
      does.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt;= 0</code>. Zero is allowed in <function>sqrt</function>,
          but not here.
        </para>
      </listitem>
      <listitem>
        <para>The name is all lower case, unlike WGSL's <code>inverseSqrt</code>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>inversesqrt(genType)</entry>#newin11#</row>
          <row><entry>inversesqrt(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>inversesqrt(genType)</entry>#newines10#</row>
          <row><entry>inversesqrt(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
