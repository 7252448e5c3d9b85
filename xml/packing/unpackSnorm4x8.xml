<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackSnorm4x8">
  <info>
    <keywordset>
      <keyword>snorm8</keyword>
      <keyword>signed normalized</keyword>
      <keyword>signed byte to float</keyword>
      <keyword>RGBA8_SNORM</keyword>
      <keyword>decode tangent</keyword>
      <keyword>unpack4x8snorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackSnorm4x8</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackSnorm4x8</refname>
    <refpurpose>unpack the four signed bytes of a uint into the range -1 to 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>unpackSnorm4x8</function></funcdef>
        <paramdef>uint <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>Four two's complement bytes, from x in the lowest to w in the highest.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackSnorm4x8</function> returns the four 8-bit signed normalized (snorm) integers in
      <parameter>p</parameter> as a <code>vec4</code> of values from −1 to 1, the first from the lowest
      byte. It decodes compact normals, tangents and quaternions from a buffer. Each byte's sign is
      extended, and it is scaled so that 127 means 1. The spare code, −128, is treated as −127.
    </para>
    <programlisting><![CDATA[ivec4 level = ivec4(p << 24, p << 16, p << 8, p) >> 24;
return max(vec4(level) / 127.0, -1.0);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Rounding each component changes a vector's length, so <function>normalize</function> a direction
          after unpacking it.
        </para>
      </listitem>
      <listitem>
        <para>
          An ordinary normal map is unsigned, with zero between 127 and 128. Bytes like that need
          <function>unpackUnorm4x8</function> and a rescale.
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
          <row><entry>unpackSnorm4x8</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackSnorm4x8</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packSnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackSnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
