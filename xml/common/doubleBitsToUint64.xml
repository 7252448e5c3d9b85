<?xml version="1.0" encoding="UTF-8"?>
<refentry id="doubleBitsToUint64">
  <info>
    <keywordset>
      <keyword>bit cast</keyword>
      <keyword>fp64</keyword>
      <keyword>binary64</keyword>
      <keyword>reinterpret</keyword>
      <keyword>asuint</keyword>
      <keyword>__double_as_longlong</keyword>
      <keyword>ULP distance</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>doubleBitsToUint64</refentrytitle></refmeta>
  <refnamediv>
    <refname>doubleBitsToUint64</refname>
    <refname>doubleBitsToInt64</refname>
    <refpurpose>reinterpret the bits of a double as a 64-bit integer (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU64Type <function>doubleBitsToUint64</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI64Type <function>doubleBitsToInt64</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The double whose encoding you want.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>doubleBitsToUint64</function> returns the bits of each component of
      <parameter>value</parameter> as an unsigned 64-bit integer, and <function>doubleBitsToInt64</function>
      as a signed one. The sign is bit 63, an exponent biased by 1023 is in bits 52 to 62, and the fraction
      is in bits 0 to 51.
    </para>
    <para>They join the two words that <function>unpackDouble2x32</function> gives:</para>
    <programlisting>doubleBitsToUint64(value)[i] = packUint2x32(unpackDouble2x32(value[i]))
doubleBitsToInt64(value)[i] = int64_t(packUint2x32(unpackDouble2x32(value[i])))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <code>0.1</code> is a <code>float</code>, and has lost its low bits before it becomes a double.
          Write <code>0.1lf</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          Doubles with a clear sign bit sort as their integers do, apart from NaNs. Among negative doubles
          the order is reversed.
        </para>
      </listitem>
      <listitem>
        <para>The two zeros compare equal as doubles, but have different bits.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>doubleBitsToUint64</entry>#extin40#</row>
          <row><entry>doubleBitsToInt64</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>doubleBitsToUint64</entry>#neveres#</row>
          <row><entry>doubleBitsToInt64</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>uint64BitsToDouble</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackDouble2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
