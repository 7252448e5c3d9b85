<?xml version="1.0" encoding="UTF-8"?>
<refentry id="max">
  <info>
    <keywordset>
      <keyword>maximum</keyword>
      <keyword>larger</keyword>
      <keyword>greater of two</keyword>
      <keyword>biggest</keyword>
      <keyword>fmax</keyword>
      <keyword>lower bound</keyword>
      <keyword>ReLU</keyword>
      <keyword>SDF intersection</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>max</refentrytitle></refmeta>
  <refnamediv>
    <refname>max</refname>
    <refpurpose>maximum: the larger of two values</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>max</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>max</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>float <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>max</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>max</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>double <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>max</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>max</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>int <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>max</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>max</function></funcdef>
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
          <para>The value to keep if it is large enough.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Its rival, or lower limit. One scalar can serve a whole vector.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>max</function> returns the maximum, the larger of <parameter>x</parameter> and
      <parameter>y</parameter>. Use it to keep a value from falling below a limit: light from going
      negative, a divisor from reaching zero, the argument of <function>sqrt</function> from leaving its
      domain. It works on each component alone. On signed distance fields it gives the intersection, or a
      cut if one of them is negated.
    </para>
    <programlisting><![CDATA[max(x, y)[i] = x[i] < y[i] ? y[i] : x[i]]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not a portable way to scrub a NaN, because the driver may return either argument. Test with
          <function>isnan</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          An unsigned subtraction has already wrapped round by the time <function>max</function> sees it.
          Raise the first operand to the second, and subtract afterward.
        </para>
      </listitem>
      <listitem>
        <para>There are only ever two arguments. Nest calls to find a vector's largest component.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>max(genType)</entry>#newin11#</row>
          <row><entry>max(genIType), max(genUType)</entry>#newin13#</row>
          <row><entry>max(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>max(genType)</entry>#newines10#</row>
          <row><entry>max(genIType), max(genUType)</entry>#newines30#</row>
          <row><entry>max(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>abs</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMax</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
