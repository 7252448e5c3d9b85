<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packDouble2x32">
  <info>
    <keywordset>
      <keyword>asdouble</keyword>
      <keyword>uvec2 to double</keyword>
      <keyword>double from bits</keyword>
      <keyword>bitcast</keyword>
      <keyword>fp64</keyword>
      <keyword>__hiloint2double</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packDouble2x32</refentrytitle></refmeta>
  <refnamediv>
    <refname>packDouble2x32</refname>
    <refpurpose>build a double from the two 32-bit halves of its encoding (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>double <function>packDouble2x32</function></funcdef>
        <paramdef>uvec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The low word in x. The high word, with the sign and the exponent, in y.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packDouble2x32</function> is the bit cast for doubles: it returns the double whose 64 bits
      are the two words of <parameter>v</parameter>. No OpenGL texture format holds doubles, so they travel
      as two channels of an integer texture and are joined here. The words of a finite number are read as
      IEEE 754 lays down:
    </para>
    <programlisting><![CDATA[int exponent = int((v.y >> 20) & 0x7FFu);
double fraction = ldexp(double(v.y & 0xFFFFFu), -20) + ldexp(double(v.x), -52);
double size = exponent == 0 ? ldexp(fraction, -1022) : ldexp(1.0 + fraction, exponent - 1023);
return v.y >= 0x80000000u ? -size : size;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It runs the opposite way from the other core pack functions: integers go in and a floating-point
          value comes out. It does not convert a 64-bit integer.
        </para>
      </listitem>
      <listitem>
        <para>Words that spell an infinity or a NaN give an unspecified value.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packDouble2x32</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packDouble2x32</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackDouble2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
