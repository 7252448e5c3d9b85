<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dotAccSatEXT">
  <info>
    <keywordset>
      <keyword>saturating add</keyword>
      <keyword>integer dot product</keyword>
      <keyword>multiply-accumulate</keyword>
      <keyword>MAC</keyword>
      <keyword>clamp on overflow</keyword>
      <keyword>int8</keyword>
      <keyword>quantized</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dotAccSatEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>dotAccSatEXT</refname>
    <refpurpose>add the dot product of two integer vectors to an accumulator, with saturation</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>dotAccSatEXT</function></funcdef>
        <paramdef>uvec <parameter>a</parameter></paramdef>
        <paramdef>uvec <parameter>b</parameter></paramdef>
        <paramdef>uint <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotAccSatEXT</function></funcdef>
        <paramdef>ivec <parameter>a</parameter></paramdef>
        <paramdef>ivec <parameter>b</parameter></paramdef>
        <paramdef>int <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotAccSatEXT</function></funcdef>
        <paramdef>ivec <parameter>a</parameter></paramdef>
        <paramdef>uvec <parameter>b</parameter></paramdef>
        <paramdef>int <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotAccSatEXT</function></funcdef>
        <paramdef>uvec <parameter>a</parameter></paramdef>
        <paramdef>ivec <parameter>b</parameter></paramdef>
        <paramdef>int <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <term><parameter>b</parameter></term>
        <listitem>
          <para>Vectors of the same size and component width. Either may be signed or unsigned.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The accumulator, which has the type of the result.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dotAccSatEXT</function> returns <parameter>c</parameter> plus the dot product of
      <parameter>a</parameter> and <parameter>b</parameter>. If that last addition would overflow, the
      result is the largest or smallest value of its type. The result is unsigned if both vectors are, and
      otherwise signed.
    </para>
    <para>
      Vectors of 8, 16 or 64 bits also need their part of
      <constant>GL_EXT_shader_explicit_arithmetic_types</constant>. For 32-bit results, with conditions that
      rule out an earlier overflow:
    </para>
    <programlisting><![CDATA[dotAccSatEXT(a, b, uint c) = c + min(dotEXT(a, b), 0xFFFFFFFFu - c)
    if dot(genDType(a), genDType(b)) <= 4294967295.0lf
dotAccSatEXT(a, b, int c) = int(clamp(int64_t(dotEXT(a, b)) + c, -0x80000000l, 0x7FFFFFFFl))
    if dot(abs(genDType(a)), abs(genDType(b))) <= 2147483647.0lf]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only the addition of <parameter>c</parameter> saturates. An overflow in a product, or in the sum
          of the products, leaves the result undefined. That cannot happen with bytes.
        </para>
      </listitem>
      <listitem>
        <para>
          Saturation is not sticky. A later negative term moves a signed total back from its limit, so the
          order of the terms can matter.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan must have the feature <code>shaderIntegerDotProduct</code> enabled.</para>
      </listitem>
      <listitem>
        <para>The extensions allow 64-bit integers in ESSL, but glslang 16 refuses their types there.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotAccSatEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotAccSatEXT</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dotEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotPacked4x8AccSatEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
