<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packSnorm2x16">
  <info>
    <keywordset>
      <keyword>snorm16</keyword>
      <keyword>signed normalized</keyword>
      <keyword>float to short</keyword>
      <keyword>RG16_SNORM</keyword>
      <keyword>octahedral normal</keyword>
      <keyword>compress normal</keyword>
      <keyword>pack2x16snorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packSnorm2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>packSnorm2x16</refname>
    <refpurpose>pack two values from -1 to 1 into a uint, 16 signed bits each</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packSnorm2x16</function></funcdef>
        <paramdef>vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>Two signed values, clamped to between −1 and 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packSnorm2x16</function> converts the two components of <parameter>v</parameter> to 16-bit
      signed normalized (snorm) integers and returns them in one <code>uint</code>, in two's complement, the
      first in the low 16 bits. Zero and both ends are kept exactly. It is the usual home for a normal that
      has been folded into two components by octahedral mapping.
    </para>
    <programlisting><![CDATA[uvec2 level = uvec2(ivec2(round(clamp(v, -1.0, 1.0) * 32767.0))) & 0xFFFFu;
return level.x | (level.y << 16);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It reached desktop GLSL in 4.20, later than <function>packUnorm2x16</function> and the 8-bit
          functions. macOS stops at 4.10.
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
          <row><entry>packSnorm2x16</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packSnorm2x16</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackSnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packSnorm4x8</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
