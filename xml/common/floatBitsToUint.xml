<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floatBitsToUint">
  <info>
    <keywordset>
      <keyword>asuint</keyword>
      <keyword>bitcast</keyword>
      <keyword>reinterpret cast</keyword>
      <keyword>type punning</keyword>
      <keyword>float bits</keyword>
      <keyword>IEEE 754</keyword>
      <keyword>hash a float</keyword>
      <keyword>__float_as_uint</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floatBitsToUint</refentrytitle></refmeta>
  <refnamediv>
    <refname>floatBitsToUint</refname>
    <refpurpose>reinterpret the bits of a float as an unsigned integer (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genUType <function>floatBitsToUint</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The float whose encoding you want.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>floatBitsToUint</function> is a bit cast: it returns the IEEE 754 encoding of a float as a
      <code>uint</code>, with the sign in bit 31, an exponent biased by 127 in bits 23 to 30, and the
      fraction in bits 0 to 22. Use it to hash a position, or to keep a float in an integer buffer or image.
      A subnormal number may come back as zero, and neither a NaN nor, in ESSL, an infinity is sure to
      survive. For zero and finite normal values, the way back is exact:
    </para>
    <programlisting>uintBitsToFloat(floatBitsToUint(value)) == value</programlisting>
    <para>
      Floats whose sign bit is clear keep their order as unsigned integers, so
      <function>atomicMin</function> on the bits finds the nearest depth. Negative zero has that bit set,
      and sorts after all of them.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Zero and negative zero are equal but have different bits, and so hash differently.</para>
      </listitem>
      <listitem>
        <para>
          In an ESSL fragment shader, integers default to <code>mediump</code>, which may keep only 16 bits.
          Declare the result <code>highp</code>.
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
          <row><entry>floatBitsToUint</entry>#newin33#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floatBitsToUint</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>uintBitsToFloat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToInt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packHalf2x16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
