<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackFloat2x16">
  <info>
    <keywordset>
      <keyword>fp16</keyword>
      <keyword>half2</keyword>
      <keyword>half float</keyword>
      <keyword>bit cast</keyword>
      <keyword>uint to f16vec2</keyword>
      <keyword>load halves</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackFloat2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackFloat2x16</refname>
    <refpurpose>split a uint into two 16-bit floats</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>f16vec2 <function>unpackFloat2x16</function></funcdef>
        <paramdef>uint <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>Two encodings of half floats. The low 16 bits become the first component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackFloat2x16</function> returns the two half floats whose encodings are in
      <parameter>v</parameter>. It reads the same layout as <function>unpackHalf2x16</function>, but does
      not widen the values, so the arithmetic that follows can stay at 16 bits.
    </para>
    <programlisting>unpackFloat2x16(v)[i] = uint16BitsToFloat16(uint16_t(v >> (16 * i)))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          An operation that mixes the result with a <code>float</code>, even the literal <code>0.5</code>,
          is done at 32 bits. Write <code>0.5hf</code>.
        </para>
      </listitem>
      <listitem>
        <para>Sums and squares of half floats overflow early: 256 squared is already too large.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackFloat2x16</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackFloat2x16</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packFloat2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackHalf2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uint16BitsToFloat16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
