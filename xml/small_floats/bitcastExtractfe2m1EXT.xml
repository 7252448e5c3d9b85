<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitcastExtractfe2m1EXT">
  <info>
    <keywordset>
      <keyword>floate2m1_t</keyword>
      <keyword>floate2m3_t</keyword>
      <keyword>floate3m2_t</keyword>
      <keyword>fp4</keyword>
      <keyword>fp6</keyword>
      <keyword>MXFP4</keyword>
      <keyword>MXFP6</keyword>
      <keyword>microscaling</keyword>
      <keyword>nibble</keyword>
      <keyword>dequantize</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>bitcastExtractfe2m1EXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>bitcastExtractfe2m1EXT</refname>
    <refname>bitcastExtractfe2m3EXT</refname>
    <refname>bitcastExtractfe3m2EXT</refname>
    <refpurpose>read a 4-bit or 6-bit float from some bits of a byte</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE2M1Type <function>bitcastExtractfe2m1EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE2M3Type <function>bitcastExtractfe2m3EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFE3M2Type <function>bitcastExtractfe3m2EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The bytes. Each gives one component of the result.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>The lowest bit of the field, the same in every byte.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These take a field of 4 or 6 bits from a byte, and read it as a float of the microscaling (MX) formats.
      Each format has a sign, and then the bits of exponent and of fraction that its name gives. None has an
      infinity or a NaN.
    </para>
    <para>
      The sizes that a <code>floate2m1_t</code> can hold are 0, 0.5, 1, 1.5, 2, 3, 4 and 6. A
      <code>floate2m3_t</code> reaches 7.5, with 0.125 as its smallest step, and a <code>floate3m2_t</code>
      reaches 28, with 0.0625.
    </para>
    <programlisting><![CDATA[bits = int(value) >> offset
exponent = bits >> 1 & 3
size = ldexp(float((bits & 1) + 2 * sign(exponent)), max(exponent, 1) - 2)
float(bitcastExtractfe2m1EXT(value, offset)) == ((bits & 8) == 0 ? size : -size)]]></programlisting>
    <programlisting><![CDATA[bits = int(value) >> offset
exponent = bits >> 3 & 3
size = ldexp(float((bits & 7) + 8 * sign(exponent)), max(exponent, 1) - 4)
float(bitcastExtractfe2m3EXT(value, offset)) == ((bits & 32) == 0 ? size : -size)]]></programlisting>
    <programlisting><![CDATA[bits = int(value) >> offset
exponent = bits >> 2 & 7
size = ldexp(float((bits & 3) + 4 * sign(exponent)), max(exponent, 1) - 5)
float(bitcastExtractfe3m2EXT(value, offset)) == ((bits & 32) == 0 ? size : -size)]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined unless the field ends within the byte, so the offset is at most 4 for four
          bits and 2 for six. Tightly packed 6-bit floats cross bytes, and need
          <function>unpackFloat4xfe2m3EXT</function> or its kin.
        </para>
      </listitem>
      <listitem>
        <para>
          These types cannot be in a block, in shared memory, or an input or output. They have no operators, and
          convert only to wider floats. Load integers, extract, and convert.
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
          <row><entry>bitcastExtractfe2m1EXT</entry>#extin45#</row>
          <row><entry>bitcastExtractfe2m3EXT</entry>#extin45#</row>
          <row><entry>bitcastExtractfe3m2EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bitcastExtractfe2m1EXT</entry>#extines32#</row>
          <row><entry>bitcastExtractfe2m3EXT</entry>#extines32#</row>
          <row><entry>bitcastExtractfe3m2EXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackFloat2xfe2m1EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackFloat4xfe2m3EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatue8m0BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
