<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackUnorm2x16">
  <info>
    <keywordset>
      <keyword>unorm16</keyword>
      <keyword>unsigned normalized</keyword>
      <keyword>ushort to float</keyword>
      <keyword>RG16</keyword>
      <keyword>decode UV</keyword>
      <keyword>dequantize</keyword>
      <keyword>unpack2x16unorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackUnorm2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackUnorm2x16</refname>
    <refpurpose>unpack two 16-bit values from a uint into the range 0 to 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>unpackUnorm2x16</function></funcdef>
        <paramdef>uint <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>Two unsigned 16-bit integers. The low one becomes x.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackUnorm2x16</function> returns the two 16-bit unsigned normalized (unorm) integers in
      <parameter>p</parameter> as a <code>vec2</code> of values from 0 to 1, the first from the low half.
      The GPU does the same for a normalized <constant>GL_UNSIGNED_SHORT</constant> attribute. You need the
      function when the shader fetches its own vertices from a storage buffer (SSBO), where no format
      conversion takes place.
    </para>
    <programlisting><![CDATA[unpackUnorm2x16(p) = vec2(p & 0xFFFFu, p >> 16) / 65535.0]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The divisor is odd, so 0 and 1 are exact but one half is not among the levels. Meshes quantized
          against different boxes can show cracks where they meet.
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
          <row><entry>unpackUnorm2x16</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackUnorm2x16</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packUnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackSnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUnorm4x8</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
