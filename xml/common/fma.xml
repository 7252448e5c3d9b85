<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fma">
  <info>
    <keywordset>
      <keyword>fused multiply-add</keyword>
      <keyword>mad</keyword>
      <keyword>multiply and add</keyword>
      <keyword>multiply-accumulate</keyword>
      <keyword>fmaf</keyword>
      <keyword>precise</keyword>
      <keyword>Horner</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>fma</refentrytitle></refmeta>
  <refnamediv>
    <refname>fma</refname>
    <refpurpose>fused multiply-add: a * b + c as one operation (mad)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>fma</function></funcdef>
        <paramdef>genType <parameter>a</parameter></paramdef>
        <paramdef>genType <parameter>b</parameter></paramdef>
        <paramdef>genType <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>fma</function></funcdef>
        <paramdef>genDType <parameter>a</parameter></paramdef>
        <paramdef>genDType <parameter>b</parameter></paramdef>
        <paramdef>genDType <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <term><parameter>b</parameter></term>
        <listitem>
          <para>The factors.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The amount added to their product.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>fma</function> returns the fused multiply-add of its arguments: it multiplies the first two
      and adds the third, component by component. It is for repeatability more than for speed, since
      compilers already fuse products and sums where they can.
    </para>
    <programlisting>fma(a, b, c) = a * b + c</programlisting>
    <para>
      The difference appears when the result feeds a <code>precise</code> variable. A written-out product
      and sum must then stay two operations, while <function>fma</function> counts as one. On one GPU and
      driver, all such calls give the same bits for the same inputs. Tessellation shaders use that to keep
      shared edges free of cracks.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          C's <function>fma</function> rounds once. This one may round once or twice, so tricks that recover
          the rounding error of a product are not portable.
        </para>
      </listitem>
      <listitem>
        <para>Without <code>precise</code>, the compiler may treat the call just like the expression.</para>
      </listitem>
      <listitem>
        <para>All three arguments have one type: no scalar stands in for a vector.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fma(genType)</entry>#newin40#</row>
          <row><entry>fma(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fma(genType)</entry>#extines31newines32#</row>
          <row><entry>fma(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
