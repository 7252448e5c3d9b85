<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dotEXT">
  <info>
    <keywordset>
      <keyword>integer dot product</keyword>
      <keyword>inner product</keyword>
      <keyword>int8</keyword>
      <keyword>quantized</keyword>
      <keyword>multiply-accumulate</keyword>
      <keyword>IDOT</keyword>
      <keyword>mixed signedness</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dotEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>dotEXT</refname>
    <refpurpose>the dot product of two integer vectors</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>dotEXT</function></funcdef>
        <paramdef>uvec <parameter>a</parameter></paramdef>
        <paramdef>uvec <parameter>b</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotEXT</function></funcdef>
        <paramdef>ivec <parameter>a</parameter></paramdef>
        <paramdef>ivec <parameter>b</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotEXT</function></funcdef>
        <paramdef>ivec <parameter>a</parameter></paramdef>
        <paramdef>uvec <parameter>b</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>dotEXT</function></funcdef>
        <paramdef>uvec <parameter>a</parameter></paramdef>
        <paramdef>ivec <parameter>b</parameter></paramdef>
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
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dotEXT</function> returns the sum of the products of the components of
      <parameter>a</parameter> and <parameter>b</parameter>. It is the integer counterpart of
      <function>dot</function>. The result is unsigned if both vectors are, and otherwise signed. It has 32
      bits, or 64 for vectors of 64-bit integers.
    </para>
    <para>
      Vectors of 8, 16 or 64 bits also need their part of
      <constant>GL_EXT_shader_explicit_arithmetic_types</constant>. Each component is widened to the type of
      the result, <code>T</code>, before it is multiplied:
    </para>
    <programlisting><![CDATA[T sum = T(0);
for (int i = 0; i < a.length(); i++)
    sum += T(a[i]) * T(b[i]);
return sum;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A sum that does not fit wraps: you get the low bits of the true one. Bytes cannot overflow, but
          16-bit components can.
        </para>
      </listitem>
      <listitem>
        <para>
          <function>dot</function> also accepts integer vectors in desktop GLSL, by converting them to
          floats, and so rounds above 2 to the power 24.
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
          <row><entry>dotEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dotEXT</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dotAccSatEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotPacked4x8EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
