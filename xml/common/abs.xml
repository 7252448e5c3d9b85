<?xml version="1.0" encoding="UTF-8"?>
<refentry id="abs">
  <info>
    <keywordset>
      <keyword>absolute value</keyword>
      <keyword>fabs</keyword>
      <keyword>magnitude</keyword>
      <keyword>make positive</keyword>
      <keyword>remove sign</keyword>
      <keyword>mirror</keyword>
      <keyword>absolute difference</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>abs</refentrytitle></refmeta>
  <refnamediv>
    <refname>abs</refname>
    <refpurpose>absolute value: the magnitude of a number, without its sign</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>abs</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>abs</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>abs</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A signed value. Each component is treated separately.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>abs</function> returns the absolute value of <parameter>x</parameter>, component by
      component: a negative value is negated, and any other is kept. Applied to a coordinate it mirrors
      space, so that you draw half of a symmetric shape. Applied to a signed distance it turns a solid into
      an outline.
    </para>
    <programlisting><![CDATA[abs(x)[i] = x[i] < 0 ? -x[i] : x[i]]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The most negative <code>int</code>, −2147483648, has no positive partner and comes back still
          negative. Converting that result to <code>uint</code> gives the true magnitude.
        </para>
      </listitem>
      <listitem>
        <para>The magnitude of a whole vector is its <function>length</function>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>abs(genType)</entry>#newin11#</row>
          <row><entry>abs(genIType)</entry>#newin13#</row>
          <row><entry>abs(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>abs(genType)</entry>#newines10#</row>
          <row><entry>abs(genIType)</entry>#newines30#</row>
          <row><entry>abs(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sign</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>max</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
