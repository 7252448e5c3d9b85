<?xml version="1.0" encoding="UTF-8"?>
<refentry id="pack32">
  <info>
    <keywordset>
      <keyword>pack bytes</keyword>
      <keyword>concatenate bits</keyword>
      <keyword>int8</keyword>
      <keyword>int16</keyword>
      <keyword>bit cast</keyword>
      <keyword>little-endian</keyword>
      <keyword>pack_u8</keyword>
      <keyword>pack4xU8</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>pack32</refentrytitle></refmeta>
  <refnamediv>
    <refname>pack32</refname>
    <refname>pack16</refname>
    <refname>pack64</refname>
    <refpurpose>pack a vector of small integers into one integer of 16, 32 or 64 bits</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>pack32</function></funcdef>
        <paramdef>i8vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>pack32</function></funcdef>
        <paramdef>u8vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>pack32</function></funcdef>
        <paramdef>i16vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>pack32</function></funcdef>
        <paramdef>u16vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int16_t <function>pack16</function></funcdef>
        <paramdef>i8vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint16_t <function>pack16</function></funcdef>
        <paramdef>u8vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int64_t <function>pack64</function></funcdef>
        <paramdef>i16vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint64_t <function>pack64</function></funcdef>
        <paramdef>u16vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int64_t <function>pack64</function></funcdef>
        <paramdef>ivec2 <parameter>v</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint64_t <function>pack64</function></funcdef>
        <paramdef>uvec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The components to join. The first goes in the lowest bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>pack16</function>, <function>pack32</function> and <function>pack64</function> return one
      integer that holds the bits of all the components of <parameter>v</parameter>, side by side. The
      number in the name is the width of the result. Nothing is scaled, rounded or clamped, and a signed
      vector gives a signed result.
    </para>
    <para>
      Enable the parts of <constant>GL_EXT_shader_explicit_arithmetic_types</constant> for the types that go
      in and come out: <code>int8</code>, <code>int16</code> or <code>int64</code>. For unsigned vectors:
    </para>
    <programlisting><![CDATA[pack16(u8vec2 v) = uint16_t(v.x) | uint16_t(v.y) << 8
pack32(u8vec4 v) = uint(v.x) | uint(v.y) << 8 | uint(v.z) << 16 | uint(v.w) << 24
pack32(u16vec2 v) = uint(v.x) | uint(v.y) << 16
pack64(u16vec4 v) = uint64_t(pack32(v.xy)) | uint64_t(pack32(v.zw)) << 32
pack64(uvec2 v) = uint64_t(v.x) | uint64_t(v.y) << 32]]></programlisting>
    <para>
      A signed component gives its two's complement bits, and its sign does not spread into the next field:
    </para>
    <programlisting><![CDATA[pack16(i8vec2 v) = (int16_t(v.x) & 0xFFs) | int16_t(v.y) << 8
pack32(i8vec4 v) = (int(pack16(v.xy)) & 0xFFFF) | int(pack16(v.zw)) << 16
pack32(i16vec2 v) = (int(v.x) & 0xFFFF) | int(v.y) << 16
pack64(i16vec4 v) = (int64_t(pack32(v.xy)) & 0xFFFFFFFFl) | int64_t(pack32(v.zw)) << 32
pack64(ivec2 v) = (int64_t(v.x) & 0xFFFFFFFFl) | int64_t(v.y) << 32]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The unpacking functions are named for the width of a component. The inverse of
          <function>pack32</function> is <function>unpack8</function> or <function>unpack16</function>, not
          <function>unpack32</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          A <code>uvec4</code> is not a valid argument. Convert it with <code>u8vec4(...)</code>, which
          keeps the low byte of each component, so clamp first if one can exceed 255.
        </para>
      </listitem>
      <listitem>
        <para>
          A hexadecimal number is written with its highest byte first, so the components seem to be in
          reverse.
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
          <row><entry>pack32</entry>#extin45#</row>
          <row><entry>pack16</entry>#extin45#</row>
          <row><entry>pack64</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>pack32</entry>#extines31#</row>
          <row><entry>pack16</entry>#extines31#</row>
          <row><entry>pack64</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpack8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUint2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotPacked4x8EXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
