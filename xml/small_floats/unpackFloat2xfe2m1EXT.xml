<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackFloat2xfe2m1EXT">
  <info>
    <keywordset>
      <keyword>floate2m1_t</keyword>
      <keyword>fp4</keyword>
      <keyword>MXFP4</keyword>
      <keyword>microscaling</keyword>
      <keyword>nibble</keyword>
      <keyword>dequantize</keyword>
      <keyword>4-bit weights</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackFloat2xfe2m1EXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackFloat2xfe2m1EXT</refname>
    <refname>unpackFloat4xfe2m1EXT</refname>
    <refname>unpackFloat8xfe2m1EXT</refname>
    <refname>unpackFloat16xfe2m1EXT</refname>
    <refname>packFloat2xfe2m1EXT</refname>
    <refname>packFloat4xfe2m1EXT</refname>
    <refname>packFloat8xfe2m1EXT</refname>
    <refname>packFloat16xfe2m1EXT</refname>
    <refpurpose>unpack 4-bit E2M1 floats from an integer, or pack them into one</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>fe2m1vec2 <function>unpackFloat2xfe2m1EXT</function></funcdef>
        <paramdef>uint8_t <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>fe2m1vec4 <function>unpackFloat4xfe2m1EXT</function></funcdef>
        <paramdef>uint16_t <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vector&lt;floate2m1_t,8&gt; <function>unpackFloat8xfe2m1EXT</function></funcdef>
        <paramdef>uint <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vector&lt;floate2m1_t,16&gt; <function>unpackFloat16xfe2m1EXT</function></funcdef>
        <paramdef>uvec2 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint8_t <function>packFloat2xfe2m1EXT</function></funcdef>
        <paramdef>fe2m1vec2 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint16_t <function>packFloat4xfe2m1EXT</function></funcdef>
        <paramdef>fe2m1vec4 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packFloat8xfe2m1EXT</function></funcdef>
        <paramdef>vector&lt;floate2m1_t,8&gt; <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>packFloat16xfe2m1EXT</function></funcdef>
        <paramdef>vector&lt;floate2m1_t,16&gt; <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The packed bits, or the floats to pack.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A <code>floate2m1_t</code> is too small to lie in memory by itself, so it is stored in integers: two to
      a byte, with the first component in the lowest four bits. These functions regroup the bits and change
      none of them.
    </para>
    <para>
      Of the four bits, the top one is the sign, and the others count through 0, 0.5, 1, 1.5, 2, 3, 4 and 6.
    </para>
    <programlisting>unpackFloat2xfe2m1EXT(value)[i] = bitcastExtractfe2m1EXT(uint8_t(value >> 4 * i), 0u)
unpackFloat4xfe2m1EXT(value)[i] = bitcastExtractfe2m1EXT(uint8_t(value >> 4 * i), 0u)
unpackFloat8xfe2m1EXT(value)[i] = bitcastExtractfe2m1EXT(uint8_t(value >> 4 * i), 0u)
unpackFloat16xfe2m1EXT(value)[i] = bitcastExtractfe2m1EXT(uint8_t(packUint2x32(value) >> 4 * i), 0u)</programlisting>
    <para>Unpacking gives back what was packed:</para>
    <programlisting>unpackFloat2xfe2m1EXT(packFloat2xfe2m1EXT(value)) == value
unpackFloat4xfe2m1EXT(packFloat4xfe2m1EXT(value)) == value
unpackFloat8xfe2m1EXT(packFloat8xfe2m1EXT(value)) == value
unpackFloat16xfe2m1EXT(packFloat16xfe2m1EXT(value)) == value</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Packing does not quantize. A <code>float</code> that is computed in the shader cannot be converted
          to <code>floate2m1_t</code>, so to encode one, choose its four bits yourself.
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
          <row><entry>unpackFloat2xfe2m1EXT</entry>#extin45#</row>
          <row><entry>unpackFloat4xfe2m1EXT</entry>#extin45#</row>
          <row><entry>unpackFloat8xfe2m1EXT</entry>#extin45#</row>
          <row><entry>unpackFloat16xfe2m1EXT</entry>#extin45#</row>
          <row><entry>packFloat2xfe2m1EXT</entry>#extin45#</row>
          <row><entry>packFloat4xfe2m1EXT</entry>#extin45#</row>
          <row><entry>packFloat8xfe2m1EXT</entry>#extin45#</row>
          <row><entry>packFloat16xfe2m1EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackFloat2xfe2m1EXT</entry>#extines32#</row>
          <row><entry>unpackFloat4xfe2m1EXT</entry>#extines32#</row>
          <row><entry>unpackFloat8xfe2m1EXT</entry>#neveres#</row>
          <row><entry>unpackFloat16xfe2m1EXT</entry>#neveres#</row>
          <row><entry>packFloat2xfe2m1EXT</entry>#extines32#</row>
          <row><entry>packFloat4xfe2m1EXT</entry>#extines32#</row>
          <row><entry>packFloat8xfe2m1EXT</entry>#neveres#</row>
          <row><entry>packFloat16xfe2m1EXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>bitcastExtractfe2m1EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackFloat4xfe2m3EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatue8m0BitsToUintEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
