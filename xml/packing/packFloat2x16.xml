<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packFloat2x16">
  <info>
    <keywordset>
      <keyword>fp16</keyword>
      <keyword>half2</keyword>
      <keyword>half float</keyword>
      <keyword>bit cast</keyword>
      <keyword>f16vec2 to uint</keyword>
      <keyword>store halves</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packFloat2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>packFloat2x16</refname>
    <refpurpose>pack the bits of two 16-bit floats into a uint</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packFloat2x16</function></funcdef>
        <paramdef>f16vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The two half floats. The first goes in the low 16 bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packFloat2x16</function> returns a <code>uint</code> that holds the encodings of both
      components of <parameter>v</parameter>. They are half floats already, so nothing is rounded. Use it to
      store the results of 16-bit arithmetic in a buffer of ordinary 32-bit words.
    </para>
    <programlisting><![CDATA[
packFloat2x16(v) = uint(float16BitsToUint16(v.x)) | uint(float16BitsToUint16(v.y)) << 16
]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It does not take a <code>vec2</code>. For that, <function>packHalf2x16</function> converts and
          packs.
        </para>
      </listitem>
      <listitem>
        <para>
          The loss happens earlier, in <code>f16vec2(...)</code>: a half float skips whole numbers above
          2048, and its largest finite value is 65504.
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
          <row><entry>packFloat2x16</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packFloat2x16</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackFloat2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packHalf2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>float16BitsToUint16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
