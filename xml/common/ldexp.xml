<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ldexp">
  <info>
    <keywordset>
      <keyword>scalbn</keyword>
      <keyword>load exponent</keyword>
      <keyword>scale by power of two</keyword>
      <keyword>build float</keyword>
      <keyword>mantissa and exponent</keyword>
      <keyword>shift a float</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>ldexp</refentrytitle></refmeta>
  <refnamediv>
    <refname>ldexp</refname>
    <refpurpose>multiply a float by an integer power of two</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>ldexp</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>ldexp</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>exp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The significand. It need not lie in any special range.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>exp</parameter></term>
        <listitem>
          <para>The power of two, with as many components as <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>ldexp</function> returns <parameter>x</parameter> scaled by 2 to the power
      <parameter>exp</parameter>. Think of a shift for floating-point numbers: it moves the exponent and,
      unless the result overflows or underflows, leaves the digits as they are. It puts together what
      <function>frexp</function> took apart, and gives exact powers of two where <function>exp2</function>
      may be slightly off.
    </para>
    <para>$$\operatorname{ldexp}(x, \mathit{exp}) = x \cdot 2^{\mathit{exp}}$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          An exponent above 128, or 1024 for doubles, has no defined result even when
          <parameter>x</parameter> is small enough to make up for it. Nor has a product too large for its
          type.
        </para>
      </listitem>
      <listitem>
        <para>
          An exponent below −126, or −1022 for doubles, may give zero. Make a very large shift in two steps.
        </para>
      </listitem>
      <listitem>
        <para>The exponent must be an integer here, whereas HLSL takes a float.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>ldexp(genType)</entry>#newin40#</row>
          <row><entry>ldexp(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>ldexp(genType)</entry>#newines31#</row>
          <row><entry>ldexp(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
