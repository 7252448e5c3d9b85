<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackUint2x32">
  <info>
    <keywordset>
      <keyword>uint64_t to uvec2</keyword>
      <keyword>low and high word</keyword>
      <keyword>int64</keyword>
      <keyword>split</keyword>
      <keyword>64-bit popcount</keyword>
      <keyword>bit cast</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackUint2x32</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackUint2x32</refname>
    <refname>unpackInt2x32</refname>
    <refpurpose>split a 64-bit integer into its low and high 32-bit words</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>unpackUint2x32</function></funcdef>
        <paramdef>uint64_t <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>ivec2 <function>unpackInt2x32</function></funcdef>
        <paramdef>int64_t <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The integer to split.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackUint2x32</function> and <function>unpackInt2x32</function> return the low 32 bits of
      <parameter>v</parameter> in <code>.x</code>, and the high 32 in <code>.y</code>. Use them to hand a
      64-bit value to a function or a buffer that takes only 32-bit ones. <function>unpack32</function> does
      the same.
    </para>
    <programlisting>unpackUint2x32(v) = uvec2(uint(v), uint(v >> 32))
unpackInt2x32(v) = ivec2(int(v), int(v >> 32))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In the signed form, <code>.x</code> is negative whenever bit 31 is set, even if
          <parameter>v</parameter> is positive. Only <code>.y</code> has the sign of
          <parameter>v</parameter>.
        </para>
      </listitem>
      <listitem>
        <para>A literal needs the suffix <code>ul</code> or <code>l</code> to have 64 bits.</para>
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
          <row><entry>unpackUint2x32</entry>#extin40#</row>
          <row><entry>unpackInt2x32</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackUint2x32</entry>#extines31#</row>
          <row><entry>unpackInt2x32</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpack8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackDouble2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
