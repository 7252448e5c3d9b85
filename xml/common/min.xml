<?xml version="1.0" encoding="UTF-8"?>
<refentry id="min">
  <info>
    <keywordset>
      <keyword>minimum</keyword>
      <keyword>smaller</keyword>
      <keyword>lesser of two</keyword>
      <keyword>smallest</keyword>
      <keyword>fmin</keyword>
      <keyword>upper bound</keyword>
      <keyword>cap</keyword>
      <keyword>SDF union</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>min</refentrytitle></refmeta>
  <refnamediv>
    <refname>min</refname>
    <refpurpose>minimum: the smaller of two values</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>min</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>min</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>float <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>min</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>min</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>double <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>min</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>min</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>int <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>min</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>min</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>uint <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>One candidate.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The other. A scalar here caps every component of <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>min</function> returns the minimum, the smaller of <parameter>x</parameter> and
      <parameter>y</parameter>. Use it to put a ceiling on a value, or to pick the nearer of two hits.
      Vectors are compared component by component, so the result can be a mixture of both. Of two signed
      distance fields, the minimum is their union.
    </para>
    <programlisting><![CDATA[min(x, y)[i] = y[i] < x[i] ? y[i] : x[i]]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a NaN on one side, either operand may come back. C's <code>fmin</code> discards the NaN, but
          you cannot count on that here.
        </para>
      </listitem>
      <listitem>
        <para>In a call that mixes a vector with a scalar, the vector goes first.</para>
      </listitem>
      <listitem>
        <para>WebGL 1 has only the floating-point forms, so convert integers there and back.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>min(genType)</entry>#newin11#</row>
          <row><entry>min(genIType), min(genUType)</entry>#newin13#</row>
          <row><entry>min(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>min(genType)</entry>#newines10#</row>
          <row><entry>min(genIType), min(genUType)</entry>#newines30#</row>
          <row><entry>min(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMin</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
