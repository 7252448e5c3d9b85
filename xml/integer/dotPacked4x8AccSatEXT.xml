<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dotPacked4x8AccSatEXT">
  <info>
    <keywordset>
      <keyword>DP4a</keyword>
      <keyword>saturating add</keyword>
      <keyword>int8</keyword>
      <keyword>quantized inference</keyword>
      <keyword>multiply-accumulate</keyword>
      <keyword>dot4add_u8packed</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dotPacked4x8AccSatEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>dotPacked4x8AccSatEXT</refname>
    <refpurpose>add a dot product of packed bytes to an accumulator, with saturation</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>dotPacked4x8AccSatEXT</function></funcdef>
        <paramdef>uint <parameter>a</parameter></paramdef>
        <paramdef>uint <parameter>b</parameter></paramdef>
        <paramdef>uint <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotPacked4x8AccSatEXT</function></funcdef>
        <paramdef>int <parameter>a</parameter></paramdef>
        <paramdef>int <parameter>b</parameter></paramdef>
        <paramdef>int <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotPacked4x8AccSatEXT</function></funcdef>
        <paramdef>int <parameter>a</parameter></paramdef>
        <paramdef>uint <parameter>b</parameter></paramdef>
        <paramdef>int <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotPacked4x8AccSatEXT</function></funcdef>
        <paramdef>uint <parameter>a</parameter></paramdef>
        <paramdef>int <parameter>b</parameter></paramdef>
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
          <para>
            Four bytes each, the first in the lowest bits. Those of an <code>int</code> are signed, and
            those of a <code>uint</code> unsigned.
          </para>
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
      <function>dotPacked4x8AccSatEXT</function> returns <parameter>c</parameter> plus the dot product of
      the bytes of <parameter>a</parameter> and <parameter>b</parameter>. If the total does not fit in 32
      bits, the result is the largest or smallest value of its type. Four products of bytes cannot overflow,
      so every input has a defined result.
    </para>
    <para>It needs <constant>GL_EXT_integer_dot_product</constant>, and no 8-bit types.</para>
    <programlisting>
dotPacked4x8AccSatEXT(a, b, uint c) = c + min(dotPacked4x8EXT(a, b), 0xFFFFFFFFu - c)
dotPacked4x8AccSatEXT(a, b, int c) =
    int(clamp(int64_t(dotPacked4x8EXT(a, b)) + c, -0x80000000l, 0x7FFFFFFFl))
</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It saturates at the limits of 32 bits, not those of a byte. Clamp the total yourself before you
          pack it again.
        </para>
      </listitem>
      <listitem>
        <para>The type of each word decides whether 0xFF is 255 or -1.</para>
      </listitem>
      <listitem>
        <para>
          For a total that wraps instead, add the result of <function>dotPacked4x8EXT</function> to the
          accumulator yourself.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan must have the feature <code>shaderIntegerDotProduct</code> enabled.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotPacked4x8AccSatEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotPacked4x8AccSatEXT</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dotPacked4x8EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotAccSatEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pack32</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
