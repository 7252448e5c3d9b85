<?xml version="1.0" encoding="UTF-8"?>
<refentry id="isinf">
  <info>
    <keywordset>
      <keyword>infinity</keyword>
      <keyword>infinite</keyword>
      <keyword>inf</keyword>
      <keyword>isfinite</keyword>
      <keyword>is finite</keyword>
      <keyword>float overflow</keyword>
      <keyword>division by zero</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>isinf</refentrytitle></refmeta>
  <refnamediv>
    <refname>isinf</refname>
    <refpurpose>test for positive or negative infinity</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genBType <function>isinf</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>isinf</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to examine, of either sign.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>isinf</function> returns true for each component of <parameter>x</parameter> that is
      positive or negative infinity, and false for the others. Infinities come from overflow, as in
      <function>exp</function> of a large number, from dividing a non-zero value by zero, and from
      half-float render targets, whose range ends at 65504. An infinity is the one non-zero value that
      halving does not change:
    </para>
    <programlisting><![CDATA[isinf(x)[i] = x[i] != 0.0 && x[i] * 0.5 == x[i]]]></programlisting>
    <para>
      Catch it early: subtracting an infinity from itself, or multiplying one by zero, makes a NaN on a GPU
      that has them.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A NaN gives false. There is no <code>isfinite</code>, so rule out <function>isnan</function> as
          well.
        </para>
      </listitem>
      <listitem>
        <para>
          At <code>mediump</code> an overflow may stop at the largest finite value instead, and go
          unnoticed.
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
          <row><entry>isinf(genType)</entry>#newin13#</row>
          <row><entry>isinf(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>isinf(genType)</entry>#newines30#</row>
          <row><entry>isinf(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>isnan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packHalf2x16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
