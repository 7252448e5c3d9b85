<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floatmxint8BitsToUintEXT">
  <info>
    <keywordset>
      <keyword>floatmxint8_t</keyword>
      <keyword>microscaling</keyword>
      <keyword>MX format</keyword>
      <keyword>fixed point</keyword>
      <keyword>int8 quantization</keyword>
      <keyword>OCP</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floatmxint8BitsToUintEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>floatmxint8BitsToUintEXT</refname>
    <refname>floatmxint8BitsToIntEXT</refname>
    <refname>uintBitsToFloatmxint8EXT</refname>
    <refname>intBitsToFloatmxint8EXT</refname>
    <refpurpose>the bits of an MXINT8 element, and the number that some bits stand for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genU8Type <function>floatmxint8BitsToUintEXT</function></funcdef>
        <paramdef>genFMXINT8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genI8Type <function>floatmxint8BitsToIntEXT</function></funcdef>
        <paramdef>genFMXINT8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFMXINT8Type <function>uintBitsToFloatmxint8EXT</function></funcdef>
        <paramdef>genU8Type <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genFMXINT8Type <function>intBitsToFloatmxint8EXT</function></funcdef>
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
      A <code>floatmxint8_t</code> is a signed byte that counts sixty-fourths, so its size is just under 2 at
      most. It is one of the element types of the microscaling (MX) formats, in which a block of elements
      shares one <code>floatue8m0_t</code> as its scale. These functions move its 8 bits to and from an
      integer unchanged.
    </para>
    <programlisting>intBitsToFloatmxint8EXT(floatmxint8BitsToIntEXT(value)) == value
floatmxint8BitsToUintEXT(value) = genU8Type(floatmxint8BitsToIntEXT(value))
genFType(intBitsToFloatmxint8EXT(value)) == genFType(value) / 64.0    if int(value) != -128
uintBitsToFloatmxint8EXT(value) = intBitsToFloatmxint8EXT(genI8Type(value))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Vulkan leaves it undefined what the bits <code>0x80</code> convert to. Keep the bytes from −127 to
          127.
        </para>
      </listitem>
      <listitem>
        <para>
          It has no operators and converts only to other floats. A value that is computed in the shader, or a
          specialization constant, cannot be converted to it. Make one from its bits, or write a literal such as
          <code>1.5fmxint8</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          A minus sign is an operator, so a literal cannot be negative. Write <code>floatmxint8_t(-1.5)</code>.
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
          <row><entry>floatmxint8BitsToUintEXT</entry>#extin45#</row>
          <row><entry>floatmxint8BitsToIntEXT</entry>#extin45#</row>
          <row><entry>uintBitsToFloatmxint8EXT</entry>#extin45#</row>
          <row><entry>intBitsToFloatmxint8EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floatmxint8BitsToUintEXT</entry>#extines32#</row>
          <row><entry>floatmxint8BitsToIntEXT</entry>#extines32#</row>
          <row><entry>uintBitsToFloatmxint8EXT</entry>#extines32#</row>
          <row><entry>intBitsToFloatmxint8EXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floatue8m0BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackSnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotPacked4x8EXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
