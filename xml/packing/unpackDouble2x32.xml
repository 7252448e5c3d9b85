<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackDouble2x32">
  <info>
    <keywordset>
      <keyword>double to uvec2</keyword>
      <keyword>bits of a double</keyword>
      <keyword>split double</keyword>
      <keyword>bitcast</keyword>
      <keyword>fp64</keyword>
      <keyword>__double2hiint</keyword>
      <keyword>__double2loint</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackDouble2x32</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackDouble2x32</refname>
    <refpurpose>split the encoding of a double into two 32-bit integers (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>unpackDouble2x32</function></funcdef>
        <paramdef>double <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The double to take apart.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackDouble2x32</function> is a bit cast: it returns all 64 bits of a double as a
      <code>uvec2</code>, the low word in <code>x</code> and the high word in <code>y</code>. Use it to
      write a double to an integer render target or image, or to hash one. An infinity or a NaN need not
      survive the trip there and back, and a subnormal number may be flushed to zero. For other values it is
      exact:
    </para>
    <programlisting>packDouble2x32(unpackDouble2x32(v)) == v</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The words are raw bits, not a coarse and a fine part of the number. Never filter or interpolate
          them. For a pair of floats whose sum is close to the double, convert it to <code>float</code> and
          subtract.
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
          <row><entry>unpackDouble2x32</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackDouble2x32</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packDouble2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
