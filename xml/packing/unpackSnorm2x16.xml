<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackSnorm2x16">
  <info>
    <keywordset>
      <keyword>snorm16</keyword>
      <keyword>signed normalized</keyword>
      <keyword>short to float</keyword>
      <keyword>RG16_SNORM</keyword>
      <keyword>decode normal</keyword>
      <keyword>unpack2x16snorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackSnorm2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackSnorm2x16</refname>
    <refpurpose>unpack two signed 16-bit values from a uint into the range -1 to 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>unpackSnorm2x16</function></funcdef>
        <paramdef>uint <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>Two 16-bit two's complement integers, x in the low half.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackSnorm2x16</function> returns the two 16-bit signed normalized (snorm) integers in
      <parameter>p</parameter> as a <code>vec2</code> of values from −1 to 1, the first from the low half.
      Use it for a compressed direction, or one frame of 16-bit stereo audio.
    </para>
    <programlisting><![CDATA[ivec2 level = ivec2(p << 16, p) >> 16;
return max(vec2(level) / 32767.0, -1.0);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Both −32768 and −32767 give −1, so unpacking and packing again can change the word.</para>
      </listitem>
      <listitem>
        <para>
          The parameter is unsigned although the fields are signed. ESSL will not convert an
          <code>int</code> for you.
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
          <row><entry>unpackSnorm2x16</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackSnorm2x16</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packSnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackSnorm4x8</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
