<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packHalf2x16">
  <info>
    <keywordset>
      <keyword>f32tof16</keyword>
      <keyword>float to half</keyword>
      <keyword>half precision</keyword>
      <keyword>fp16</keyword>
      <keyword>float16</keyword>
      <keyword>binary16</keyword>
      <keyword>pack2x16float</keyword>
      <keyword>compress floats</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packHalf2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>packHalf2x16</refname>
    <refpurpose>pack two floats into a uint as 16-bit half floats (fp16)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packHalf2x16</function></funcdef>
        <paramdef>vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The two numbers. The first goes in the low 16 bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packHalf2x16</function> converts the two components of <parameter>v</parameter> to half
      precision (fp16) and returns them in one <code>uint</code>, the first in the low 16 bits. A half has a
      sign, 5 bits of exponent and 10 of fraction. You keep about three significant digits for magnitudes
      from about 0.00006 up to 65504, so it suits values with no fixed range, such as HDR color and
      velocity. For finite input, and a GPU that rounds to nearest:
    </para>
    <programlisting><![CDATA[vec2 size = min(abs(v), 65536.0);
ivec2 exponent;
frexp(max(size, 1.0 / 16384.0), exponent);
uvec2 bits = (uvec2(exponent + 13) << 10) + uvec2(roundEven(ldexp(size, 11 - exponent)));
bits |= (floatBitsToUint(v) >> 16) & 0x8000u;
return bits.x | (bits.y << 16);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Too large a value can turn into infinity. Cap a bright color before you pack it.</para>
      </listitem>
      <listitem>
        <para>
          Above 2048 some whole numbers are skipped, so halves are poor for IDs and for pixel coordinates on
          a large screen.
        </para>
      </listitem>
      <listitem>
        <para>
          The last bit depends on how the GPU rounds, and values below about 0.00006 may be flushed to zero.
        </para>
      </listitem>
      <listitem>
        <para>
          In an ESSL fragment shader, a plain <code>uint</code> is <code>mediump</code> and may drop the
          second half. Store the word in a <code>highp</code> one.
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
          <row><entry>packHalf2x16</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packHalf2x16</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackHalf2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>isinf</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
