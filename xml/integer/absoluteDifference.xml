<?xml version="1.0" encoding="UTF-8"?>
<refentry id="absoluteDifference">
  <info>
    <keywordset>
      <keyword>abs_diff</keyword>
      <keyword>absdiff</keyword>
      <keyword>sum of absolute differences</keyword>
      <keyword>SAD</keyword>
      <keyword>integer distance</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>absoluteDifference</refentrytitle></refmeta>
  <refnamediv>
    <refname>absoluteDifference</refname>
    <refpurpose>the distance between two integers, without overflow</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genUType <function>absoluteDifference</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>absoluteDifference</function></funcdef>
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
          <para>The two integers, in either order.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>absoluteDifference</function> returns how far apart two integers are. The result is unsigned
      and as wide as the arguments, so it is exact even for signed values at opposite ends of their range,
      where <code>abs(x - y)</code> overflows.
    </para>
    <programlisting>absoluteDifference(x, y) = genUType(max(x, y)) - genUType(min(x, y))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is unsigned for signed arguments too, and needs a constructor to go back into an
          <code>int</code>.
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
          <row><entry>absoluteDifference</entry>#extin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>absoluteDifference</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>abs</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>addSaturate</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>average</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
