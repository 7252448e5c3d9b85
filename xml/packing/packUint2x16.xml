<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packUint2x16">
  <info>
    <keywordset>
      <keyword>pack shorts</keyword>
      <keyword>int16</keyword>
      <keyword>ushort</keyword>
      <keyword>concatenate bits</keyword>
      <keyword>bit cast</keyword>
      <keyword>MAKELONG</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packUint2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>packUint2x16</refname>
    <refname>packInt2x16</refname>
    <refname>packUint4x16</refname>
    <refname>packInt4x16</refname>
    <refpurpose>pack two or four 16-bit integers into one integer of 32 or 64 bits</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packUint2x16</function></funcdef>
        <paramdef>u16vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>packInt2x16</function></funcdef>
        <paramdef>i16vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint64_t <function>packUint4x16</function></funcdef>
        <paramdef>u16vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int64_t <function>packInt4x16</function></funcdef>
        <paramdef>i16vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The 16-bit components. The first goes in the lowest bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return one integer that holds the bits of the components of <parameter>v</parameter>,
      side by side: 32 bits for two components, and 64 for four. They do what <function>pack32</function>
      and <function>pack64</function> do, with the types spelled out in the name.
    </para>
    <para>
      The forms for four components need <constant>GL_EXT_shader_explicit_arithmetic_types_int64</constant>.
    </para>
    <programlisting><![CDATA[packUint2x16(v) = uint(v.x) | uint(v.y) << 16
packInt2x16(v) = int(packUint2x16(u16vec2(v)))
packUint4x16(v) = uint64_t(packUint2x16(v.xy)) | uint64_t(packUint2x16(v.zw)) << 32
packInt4x16(v) = int64_t(packUint4x16(u16vec4(v)))]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A <code>uvec2</code> is not a valid argument. <code>u16vec2(...)</code> keeps the low 16 bits of
          each component, so 65536 becomes 0.
        </para>
      </listitem>
      <listitem>
        <para>A signed result takes its sign from the last component alone.</para>
      </listitem>
      <listitem>
        <para>
          They store integers as they are. For fractions from 0 to 1, use
          <function>packUnorm2x16</function>.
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
          <row><entry>packUint2x16</entry>#extin45#</row>
          <row><entry>packInt2x16</entry>#extin45#</row>
          <row><entry>packUint4x16</entry>#extin45#</row>
          <row><entry>packInt4x16</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packUint2x16</entry>#extines31#</row>
          <row><entry>packInt2x16</entry>#extines31#</row>
          <row><entry>packUint4x16</entry>#extines31#</row>
          <row><entry>packInt4x16</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackUint2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pack32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm2x16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
