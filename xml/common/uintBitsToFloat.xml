<?xml version="1.0" encoding="UTF-8"?>
<refentry id="uintBitsToFloat">
  <info>
    <keywordset>
      <keyword>asfloat</keyword>
      <keyword>bitcast</keyword>
      <keyword>reinterpret cast</keyword>
      <keyword>type punning</keyword>
      <keyword>hex float</keyword>
      <keyword>infinity constant</keyword>
      <keyword>IEEE 754</keyword>
      <keyword>__uint_as_float</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>uintBitsToFloat</refentrytitle></refmeta>
  <refnamediv>
    <refname>uintBitsToFloat</refname>
    <refpurpose>reinterpret the bits of an unsigned integer as a float (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>uintBitsToFloat</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>
            The sign, exponent and fraction, from the top bit down. In ESSL, keep it <code>highp</code>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>uintBitsToFloat</function> is a bit cast: it returns the float whose IEEE 754 encoding is
      the 32 bits of <parameter>value</parameter>. It reads floats out of raw <code>uint</code> buffers,
      writes constants to the exact bit, and turns random bits into a random fraction with no division. For
      a finite number, the fields mean this:
    </para>
    <programlisting><![CDATA[genIType exponent = genIType((value >> 23) & 0xFFu);
genType fraction = genType(value & 0x7FFFFFu) / 8388608.0;
genType leading = genType(min(exponent, 1));  // 0 for a subnormal number
genType size = ldexp(leading + fraction, max(exponent, 1) - 127);
return mix(size, -size, genBType(value >> 31));]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Not every pattern survives. With all exponent bits clear and a fraction, the number is subnormal
          and may become zero. With all of them set and a fraction, it is a NaN, and the result is
          unspecified. Keep packed data in integer variables and formats.
        </para>
      </listitem>
      <listitem>
        <para>Desktop GLSL turns <code>0x7F800000u</code> into infinity. ESSL does not promise to.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>uintBitsToFloat</entry>#newin33#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>uintBitsToFloat</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intBitsToFloat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackHalf2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
