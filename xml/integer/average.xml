<?xml version="1.0" encoding="UTF-8"?>
<refentry id="average">
  <info>
    <keywordset>
      <keyword>midpoint</keyword>
      <keyword>halving add</keyword>
      <keyword>hadd</keyword>
      <keyword>rhadd</keyword>
      <keyword>mean</keyword>
      <keyword>binary search</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>average</refentrytitle></refmeta>
  <refnamediv>
    <refname>average</refname>
    <refname>averageRounded</refname>
    <refpurpose>the mean of two integers, without overflow</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>average</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>average</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>averageRounded</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>averageRounded</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The two integers.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These return half the sum of two integers, as if the sum had one more bit to grow into. Where the mean
      falls between two integers, <function>average</function> takes the lower and
      <function>averageRounded</function> the higher.
    </para>
    <programlisting><![CDATA[average(x, y) = (x >> 1) + (y >> 1) + (x & y & T(1))
averageRounded(x, y) = (x >> 1) + (y >> 1) + ((x | y) & T(1))]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <function>average</function> rounds down, where <code>/</code> rounds toward zero. The two differ
          for a negative odd sum.
        </para>
      </listitem>
      <listitem>
        <para>
          For Vulkan, glslang refuses an <code>average</code> of your own that takes two integers, even without
          the extension.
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
          <row><entry>average</entry>#extin13#</row>
          <row><entry>averageRounded</entry>#extin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>average</entry>#extines30#</row>
          <row><entry>averageRounded</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>absoluteDifference</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>addSaturate</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
