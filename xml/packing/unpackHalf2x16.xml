<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackHalf2x16">
  <info>
    <keywordset>
      <keyword>f16tof32</keyword>
      <keyword>half to float</keyword>
      <keyword>half precision</keyword>
      <keyword>fp16</keyword>
      <keyword>float16</keyword>
      <keyword>binary16</keyword>
      <keyword>unpack2x16float</keyword>
      <keyword>decode half</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackHalf2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackHalf2x16</refname>
    <refpurpose>unpack two 16-bit half floats (fp16) from a uint</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>unpackHalf2x16</function></funcdef>
        <paramdef>uint <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>Two half-precision encodings. For a single one, put it in the low 16 bits and read x.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackHalf2x16</function> returns the two half-precision (fp16) floats in
      <parameter>v</parameter> as a <code>vec2</code>, the first from the low 16 bits. It lets a shader read
      16-bit floats from a buffer with no extension for 16-bit types. Every finite half has an exact 32-bit
      equal, but a subnormal one, below about 0.00006, may be flushed to zero. Each half is decoded like
      this:
    </para>
    <programlisting><![CDATA[float widen(uint bits) {
    int exponent = int((bits >> 10) & 31u);
    float fraction = float(bits & 1023u) / 1024.0;
    float size = exponent == 0 ? ldexp(fraction, -14) : ldexp(1.0 + fraction, exponent - 15);
    if (exponent == 31) size = uintBitsToFloat(0x7F800000u | (bits & 1023u) << 13);  // Inf or NaN
    return (bits & 0x8000u) != 0u ? -size : size;
}

vec2 unpackHalf2x16(uint v) {
    return vec2(widen(v), widen(v >> 16));
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bfloat16 of machine learning is a different format. Widen that by shifting it up 16 bits into
          <function>uintBitsToFloat</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          In ESSL the result is <code>mediump</code>. Assign it to a <code>highp</code> variable before you
          square or sum it, or the arithmetic may be done in 16 bits too.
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
          <row><entry>unpackHalf2x16</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackHalf2x16</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packHalf2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
