<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fma">
  <refmeta><refentrytitle>fma</refentrytitle></refmeta>
  <refnamediv>
    <refname>fma</refname>
    <refpurpose>multiply and add as one operation (fused multiply-add, mad)</refpurpose>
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
      <function>fma</function> is for repeatability more than for speed, since compilers already fuse
      products and sums where they can.
    </para>
    <programlisting>fma(a, b, c) = a * b + c</programlisting>
    <para>
      The difference appears when the result feeds a <code>precise</code> variable. A written-out product
      and sum must then stay two operations, while <function>fma</function> counts as one and gives the same
      bits wherever it gets the same inputs. Tessellation shaders use that to keep shared edges free of
      cracks.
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
