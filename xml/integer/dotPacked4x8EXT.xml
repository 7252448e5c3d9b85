<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dotPacked4x8EXT">
  <info>
    <keywordset>
      <keyword>DP4a</keyword>
      <keyword>int8</keyword>
      <keyword>quantized inference</keyword>
      <keyword>dot4add_i8packed</keyword>
      <keyword>dot4I8Packed</keyword>
      <keyword>dot4U8Packed</keyword>
      <keyword>sum of bytes</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dotPacked4x8EXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>dotPacked4x8EXT</refname>
    <refpurpose>the dot product of two vectors of four bytes, each packed in a 32-bit integer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>dotPacked4x8EXT</function></funcdef>
        <paramdef>uint <parameter>a</parameter></paramdef>
        <paramdef>uint <parameter>b</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotPacked4x8EXT</function></funcdef>
        <paramdef>int <parameter>a</parameter></paramdef>
        <paramdef>int <parameter>b</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotPacked4x8EXT</function></funcdef>
        <paramdef>int <parameter>a</parameter></paramdef>
        <paramdef>uint <parameter>b</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotPacked4x8EXT</function></funcdef>
        <paramdef>uint <parameter>a</parameter></paramdef>
        <paramdef>int <parameter>b</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <term><parameter>b</parameter></term>
        <listitem>
          <para>
            Four bytes each, the first in the lowest bits. Those of an <code>int</code> are signed, and
            those of a <code>uint</code> unsigned.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dotPacked4x8EXT</function> multiplies each byte of <parameter>a</parameter> by the matching
      byte of <parameter>b</parameter>, and returns the sum of the four products. It is the inner step of
      quantized neural networks, often called DP4a. The result always fits, and is signed unless both
      arguments are unsigned.
    </para>
    <para>
      It needs <constant>GL_EXT_integer_dot_product</constant>, and no 8-bit types.
      <function>bitfieldExtract</function> widens each byte in the same way:
    </para>
    <programlisting><![CDATA[T sum = T(0);
for (int i = 0; i < 4; i++)
    sum += T(bitfieldExtract(a, 8 * i, 8)) * T(bitfieldExtract(b, 8 * i, 8));
return sum;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The type of the word decides whether 0xFF is 255 or -1. Convert signed weights from a
          <code>uint</code> buffer with <code>int(...)</code>, and mind the <code>u</code> on a literal.
        </para>
      </listitem>
      <listitem>
        <para>
          It has no accumulator, unlike <code>dot4add_i8packed</code> in HLSL and <code>__dp4a</code> in
          CUDA. Add the result yourself.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan must have the feature <code>shaderIntegerDotProduct</code> enabled.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotPacked4x8EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotPacked4x8EXT</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dotPacked4x8AccSatEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pack32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpack8</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
