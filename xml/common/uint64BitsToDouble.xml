<?xml version="1.0" encoding="UTF-8"?>
<refentry id="uint64BitsToDouble">
  <info>
    <keywordset>
      <keyword>bit cast</keyword>
      <keyword>fp64</keyword>
      <keyword>binary64</keyword>
      <keyword>reinterpret</keyword>
      <keyword>asdouble</keyword>
      <keyword>__longlong_as_double</keyword>
      <keyword>nextafter</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>uint64BitsToDouble</refentrytitle></refmeta>
  <refnamediv>
    <refname>uint64BitsToDouble</refname>
    <refname>int64BitsToDouble</refname>
    <refpurpose>reinterpret the bits of a 64-bit integer as a double (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genDType <function>uint64BitsToDouble</function></funcdef>
        <paramdef>genU64Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genDType <function>int64BitsToDouble</function></funcdef>
        <paramdef>genI64Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The encoding: a sign bit, 11 bits of exponent and 52 of fraction.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>uint64BitsToDouble</function> and <function>int64BitsToDouble</function> return the double
      that each component of <parameter>value</parameter> encodes. Use them to read a double that was kept
      in a 64-bit integer, as for an atomic, or to build one from its fields.
    </para>
    <para>They do what <function>packDouble2x32</function> does with two words:</para>
    <programlisting>uint64BitsToDouble(value)[i] = packDouble2x32(unpackUint2x32(value[i]))
int64BitsToDouble(value)[i] = packDouble2x32(uvec2(unpackInt2x32(value[i])))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bits of an infinity give that infinity, but those of a NaN give an unspecified value. Do not
          carry arbitrary integers in a double.
        </para>
      </listitem>
      <listitem>
        <para>The constructor <code>double(value)</code> converts the number, and is not a bit cast.</para>
      </listitem>
      <listitem>
        <para>
          Widen a field before you shift it: <code>1023 &lt;&lt; 52</code> shifts a 32-bit integer too far,
          and <code>1023l &lt;&lt; 52</code> is right.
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
          <row><entry>uint64BitsToDouble</entry>#extin40#</row>
          <row><entry>int64BitsToDouble</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>uint64BitsToDouble</entry>#neveres#</row>
          <row><entry>int64BitsToDouble</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>doubleBitsToUint64</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packDouble2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
