<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intBitsToFloat">
  <info>
    <keywordset>
      <keyword>asfloat</keyword>
      <keyword>bitcast</keyword>
      <keyword>reinterpret cast</keyword>
      <keyword>type punning</keyword>
      <keyword>nextafter</keyword>
      <keyword>next float</keyword>
      <keyword>__int_as_float</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>intBitsToFloat</refentrytitle></refmeta>
  <refnamediv>
    <refname>intBitsToFloat</refname>
    <refpurpose>reinterpret the bits of a signed integer as a float (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>intBitsToFloat</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>An IEEE 754 encoding, held in a <code>highp</code> integer.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>intBitsToFloat</function> is a bit cast: it returns the float whose IEEE 754 encoding is the
      32 bits of <parameter>value</parameter>, and is the way back from <function>floatBitsToInt</function>.
      Between the two you can work on a float as an integer, for instance to move it by an exact number of
      ULPs (units in the last place). Only the type of the argument sets it apart from the unsigned version:
    </para>
    <programlisting>intBitsToFloat(value) = uintBitsToFloat(genUType(value))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Do not smuggle integers through floats this way. Small positive ones encode subnormal numbers,
          which may be flushed to zero, and small negative ones encode NaNs, for which the result is
          unspecified.
        </para>
      </listitem>
      <listitem>
        <para>ESSL leaves the result unspecified for the encodings of infinity too.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>intBitsToFloat</entry>#newin33#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>intBitsToFloat</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floatBitsToInt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
