<?xml version="1.0" encoding="UTF-8"?>
<refentry id="component-types">
  <info>
    <keywordset>
      <keyword>interpretation</keyword>
      <keyword>VkComponentTypeKHR</keyword>
      <keyword>int8 inference</keyword>
      <keyword>fp8</keyword>
      <keyword>quantized weights</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>component-types</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ComponentTypeFloat16NV</refname>
    <refname>gl_ComponentTypeFloat32NV</refname>
    <refname>gl_ComponentTypeFloat64NV</refname>
    <refname>gl_ComponentTypeSignedInt8NV</refname>
    <refname>gl_ComponentTypeSignedInt16NV</refname>
    <refname>gl_ComponentTypeSignedInt32NV</refname>
    <refname>gl_ComponentTypeSignedInt64NV</refname>
    <refname>gl_ComponentTypeUnsignedInt8NV</refname>
    <refname>gl_ComponentTypeUnsignedInt16NV</refname>
    <refname>gl_ComponentTypeUnsignedInt32NV</refname>
    <refname>gl_ComponentTypeUnsignedInt64NV</refname>
    <refname>gl_ComponentTypeSignedInt8PackedNV</refname>
    <refname>gl_ComponentTypeUnsignedInt8PackedNV</refname>
    <refname>gl_ComponentTypeFloatE4M3NV</refname>
    <refname>gl_ComponentTypeFloatE5M2NV</refname>
    <refpurpose>the types as which a cooperative vector's product reads its vector, matrix and bias</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeFloat16NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeFloat32NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeFloat64NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeSignedInt8NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeSignedInt16NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeSignedInt32NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeSignedInt64NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeUnsignedInt8NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeUnsignedInt16NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeUnsignedInt32NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeUnsignedInt64NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeSignedInt8PackedNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeUnsignedInt8PackedNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeFloatE4M3NV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ComponentTypeFloatE5M2NV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These name a type for <function>coopVecMatMulNV</function> and the functions like it, and have the
      values of Vulkan's <code>VkComponentTypeKHR</code>. With them, a product can work in a type that the
      shader cannot declare.
    </para>
    <para>
      For a matrix or a bias, the constant says what the bytes in memory are. For the input vector, it says
      what to convert each component to. A conversion to an integer rounds to the nearest, with ties to even,
      and stops at the ends of the range.
    </para>
    <para>
      The two <code>Packed</code> types convert nothing. The vector must be of <code>uint</code>, and each
      component holds four bytes of input, the first lowest.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a <code>Packed</code> type, the number of columns still counts the bytes, and not the words
          that hold them.
        </para>
      </listitem>
      <listitem>
        <para>A device takes only the combinations that it lists.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ComponentTypeFloat16NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeFloat32NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeFloat64NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeSignedInt8NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeSignedInt16NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeSignedInt32NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeSignedInt64NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeUnsignedInt8NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeUnsignedInt16NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeUnsignedInt32NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeUnsignedInt64NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeSignedInt8PackedNV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeUnsignedInt8PackedNV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeFloatE4M3NV</entry>#extin45#</row>
          <row><entry>gl_ComponentTypeFloatE5M2NV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ComponentTypeFloat16NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeFloat32NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeFloat64NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeSignedInt8NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeSignedInt16NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeSignedInt32NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeSignedInt64NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeUnsignedInt8NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeUnsignedInt16NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeUnsignedInt32NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeUnsignedInt64NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeSignedInt8PackedNV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeUnsignedInt8PackedNV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeFloatE4M3NV</entry>#extines32#</row>
          <row><entry>gl_ComponentTypeFloatE5M2NV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopVecMatMulNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopVecOuterProductAccumulateNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floate4m3BitsToUintEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
