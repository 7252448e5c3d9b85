<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floatue8m0BitsToUintEXT">
  <info>
    <keywordset>
      <keyword>floatue8m0_t</keyword>
      <keyword>microscaling</keyword>
      <keyword>MX format</keyword>
      <keyword>block scale</keyword>
      <keyword>shared exponent</keyword>
      <keyword>e8m0</keyword>
      <keyword>OCP</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floatue8m0BitsToUintEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>floatue8m0BitsToUintEXT</refname>
    <refname>floatue8m0BitsToIntEXT</refname>
    <refname>uintBitsToFloatue8m0EXT</refname>
    <refname>intBitsToFloatue8m0EXT</refname>
    <refpurpose>the bits of an E8M0 scale, and the power of two that some bits stand for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU8Type <function>floatue8m0BitsToUintEXT</function></funcdef>
        <paramdef>genFUE8M0Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI8Type <function>floatue8m0BitsToIntEXT</function></funcdef>
        <paramdef>genFUE8M0Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFUE8M0Type <function>uintBitsToFloatue8m0EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFUE8M0Type <function>intBitsToFloatue8m0EXT</function></funcdef>
        <paramdef>genI8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The number whose bits are wanted, or the bits to read as a number.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A <code>floatue8m0_t</code> is nothing but an exponent with a bias of 127, so it is always a power of
      two. The microscaling (MX) formats of the Open Compute Project keep one as the scale for a block of
      small numbers, usually 32 of them. These functions move its 8 bits to and from an integer unchanged.
    </para>
    <programlisting><![CDATA[float(uintBitsToFloatue8m0EXT(value)) == ldexp(1.0, int(value) - 127)    if int(value) < 255
intBitsToFloatue8m0EXT(value) = uintBitsToFloatue8m0EXT(genU8Type(value))
floatue8m0BitsToUintEXT(value) = genU8Type(floatBitsToUint(genFType(value)) >> 23)
floatue8m0BitsToIntEXT(value) = genI8Type(floatue8m0BitsToUintEXT(value))]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It has no sign and no zero. The bits 255 stand for NaN, and 0 for 2 to the power of −127. That is
          subnormal as a <code>float</code>, so a device may flush it to zero.
        </para>
      </listitem>
      <listitem>
        <para>
          It has no operators and no implicit conversion, and converts only to other floats: write
          <code>float(scale)</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          A value that is computed in the shader cannot be converted to it. Make one from its bits, or write a
          literal such as <code>4.0fue8m0</code>.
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
          <row><entry>floatue8m0BitsToUintEXT</entry>#extin45#</row>
          <row><entry>floatue8m0BitsToIntEXT</entry>#extin45#</row>
          <row><entry>uintBitsToFloatue8m0EXT</entry>#extin45#</row>
          <row><entry>intBitsToFloatue8m0EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floatue8m0BitsToUintEXT</entry>#extines32#</row>
          <row><entry>floatue8m0BitsToIntEXT</entry>#extines32#</row>
          <row><entry>uintBitsToFloatue8m0EXT</entry>#extines32#</row>
          <row><entry>intBitsToFloatue8m0EXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floatmxint8BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitcastExtractfe2m1EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
