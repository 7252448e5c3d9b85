<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpack8">
  <info>
    <keywordset>
      <keyword>extract bytes</keyword>
      <keyword>split word</keyword>
      <keyword>int8</keyword>
      <keyword>int16</keyword>
      <keyword>bit cast</keyword>
      <keyword>little-endian</keyword>
      <keyword>byte swap</keyword>
      <keyword>unpack4xU8</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpack8</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpack8</refname>
    <refname>unpack16</refname>
    <refname>unpack32</refname>
    <refpurpose>split an integer into a vector of 8-bit, 16-bit or 32-bit integers</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>i8vec2 <function>unpack8</function></funcdef>
        <paramdef>int16_t <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>u8vec2 <function>unpack8</function></funcdef>
        <paramdef>uint16_t <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>i8vec4 <function>unpack8</function></funcdef>
        <paramdef>int <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>u8vec4 <function>unpack8</function></funcdef>
        <paramdef>uint <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>i16vec2 <function>unpack16</function></funcdef>
        <paramdef>int <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>u16vec2 <function>unpack16</function></funcdef>
        <paramdef>uint <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>i16vec4 <function>unpack16</function></funcdef>
        <paramdef>int64_t <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>u16vec4 <function>unpack16</function></funcdef>
        <paramdef>uint64_t <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>ivec2 <function>unpack32</function></funcdef>
        <paramdef>int64_t <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uvec2 <function>unpack32</function></funcdef>
        <paramdef>uint64_t <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The integer to split. Its lowest bits become the first component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpack8</function>, <function>unpack16</function> and <function>unpack32</function> return
      the bits of <parameter>v</parameter> as a vector of narrower integers. The number in the name is the
      width of a component, and the width of <parameter>v</parameter> decides whether there are two or four.
      A signed <parameter>v</parameter> gives signed components.
    </para>
    <para>
      Enable the parts of <constant>GL_EXT_shader_explicit_arithmetic_types</constant> for the types that go
      in and come out: <code>int8</code>, <code>int16</code> or <code>int64</code>.
    </para>
    <programlisting>unpack8(uint16_t v)[i] = uint8_t(v >> (8 * i))
unpack8(uint v)[i] = uint8_t(v >> (8 * i))
unpack16(uint v)[i] = uint16_t(v >> (16 * i))
unpack16(uint64_t v)[i] = uint16_t(v >> (16 * i))
unpack32(uint64_t v)[i] = uint(v >> (32 * i))</programlisting>
    <para>
      In the signed forms, the top bit of each field is that component's sign:
    </para>
    <programlisting>unpack8(int16_t v)[i] = int8_t(v >> (8 * i))
unpack8(int v)[i] = int8_t(v >> (8 * i))
unpack16(int v)[i] = int16_t(v >> (16 * i))
unpack16(int64_t v)[i] = int16_t(v >> (16 * i))
unpack32(int64_t v)[i] = int(v >> (32 * i))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The packing functions are named for the width of the whole. <function>unpack8</function> undoes
          <function>pack16</function> or <function>pack32</function>, and <function>unpack32</function>
          undoes <function>pack64</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          A literal without a <code>u</code> is signed, so <code>unpack8(0xFF).x</code> is -1 and not 255.
        </para>
      </listitem>
      <listitem>
        <para>
          Arithmetic on two bytes gives a byte, which wraps. Widen the components before you add them up.
        </para>
      </listitem>
      <listitem>
        <para>The extensions allow 64-bit integers in ESSL, but glslang 16 refuses their types there.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpack8</entry>#extin45#</row>
          <row><entry>unpack16</entry>#extin45#</row>
          <row><entry>unpack32</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpack8</entry>#extines31#</row>
          <row><entry>unpack16</entry>#extines31#</row>
          <row><entry>unpack32</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>pack32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUint2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
