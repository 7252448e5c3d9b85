<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackFloat4xfe2m3EXT">
  <info>
    <keywordset>
      <keyword>floate2m3_t</keyword>
      <keyword>floate3m2_t</keyword>
      <keyword>fp6</keyword>
      <keyword>MXFP6</keyword>
      <keyword>microscaling</keyword>
      <keyword>dequantize</keyword>
      <keyword>6-bit weights</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackFloat4xfe2m3EXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackFloat4xfe2m3EXT</refname>
    <refname>unpackFloat8xfe2m3EXT</refname>
    <refname>unpackFloat16xfe2m3EXT</refname>
    <refname>packFloat4xfe2m3EXT</refname>
    <refname>packFloat8xfe2m3EXT</refname>
    <refname>packFloat16xfe2m3EXT</refname>
    <refname>unpackFloat4xfe3m2EXT</refname>
    <refname>unpackFloat8xfe3m2EXT</refname>
    <refname>unpackFloat16xfe3m2EXT</refname>
    <refname>packFloat4xfe3m2EXT</refname>
    <refname>packFloat8xfe3m2EXT</refname>
    <refname>packFloat16xfe3m2EXT</refname>
    <refpurpose>unpack 6-bit floats from three integers, or pack them into three</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>fe2m3vec4 <function>unpackFloat4xfe2m3EXT</function></funcdef>
        <paramdef>u8vec3 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vector&lt;floate2m3_t,8&gt; <function>unpackFloat8xfe2m3EXT</function></funcdef>
        <paramdef>u16vec3 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vector&lt;floate2m3_t,16&gt; <function>unpackFloat16xfe2m3EXT</function></funcdef>
        <paramdef>uvec3 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>u8vec3 <function>packFloat4xfe2m3EXT</function></funcdef>
        <paramdef>fe2m3vec4 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>u16vec3 <function>packFloat8xfe2m3EXT</function></funcdef>
        <paramdef>vector&lt;floate2m3_t,8&gt; <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec3 <function>packFloat16xfe2m3EXT</function></funcdef>
        <paramdef>vector&lt;floate2m3_t,16&gt; <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>fe3m2vec4 <function>unpackFloat4xfe3m2EXT</function></funcdef>
        <paramdef>u8vec3 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vector&lt;floate3m2_t,8&gt; <function>unpackFloat8xfe3m2EXT</function></funcdef>
        <paramdef>u16vec3 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vector&lt;floate3m2_t,16&gt; <function>unpackFloat16xfe3m2EXT</function></funcdef>
        <paramdef>uvec3 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>u8vec3 <function>packFloat4xfe3m2EXT</function></funcdef>
        <paramdef>fe3m2vec4 <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>u16vec3 <function>packFloat8xfe3m2EXT</function></funcdef>
        <paramdef>vector&lt;floate3m2_t,8&gt; <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec3 <function>packFloat16xfe3m2EXT</function></funcdef>
        <paramdef>vector&lt;floate3m2_t,16&gt; <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The packed bits, or the floats to pack.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      Four floats of 6 bits fill three bytes, eight fill three 16-bit integers, and sixteen fill three words.
      The three integers make one string of bits, with the first lowest, and the first float takes its lowest
      six. These functions regroup the bits and change none of them.
    </para>
    <para>
      <code>floate2m3_t</code> has the finer steps and reaches 7.5. <code>floate3m2_t</code> gives a bit of
      fraction to the exponent, and reaches 28.
    </para>
    <programlisting><![CDATA[unpackFloat4xfe2m3EXT(value)[i] = bitcastExtractfe2m3EXT(uint8_t(pack32(u8vec4(value, 0)) >> 6 * i), 0u)
unpackFloat8xfe2m3EXT(value)[i] = bitcastExtractfe2m3EXT(uint8_t(pack64(u16vec4(value, 0)) >> 6 * i), 0u)
unpackFloat16xfe2m3EXT(value)[i] = bitcastExtractfe2m3EXT(uint8_t(
    i < 8 ? packUint2x32(value.xy) >> 6 * i : packUint2x32(value.yz) >> (6 * i + 32) % 64), 0u)
unpackFloat4xfe3m2EXT(value)[i] = bitcastExtractfe3m2EXT(uint8_t(pack32(u8vec4(value, 0)) >> 6 * i), 0u)
unpackFloat8xfe3m2EXT(value)[i] = bitcastExtractfe3m2EXT(uint8_t(pack64(u16vec4(value, 0)) >> 6 * i), 0u)
unpackFloat16xfe3m2EXT(value)[i] = bitcastExtractfe3m2EXT(uint8_t(
    i < 8 ? packUint2x32(value.xy) >> 6 * i : packUint2x32(value.yz) >> (6 * i + 32) % 64), 0u)]]></programlisting>
    <para>Unpacking gives back what was packed:</para>
    <programlisting>unpackFloat4xfe2m3EXT(packFloat4xfe2m3EXT(value)) == value
unpackFloat8xfe2m3EXT(packFloat8xfe2m3EXT(value)) == value
unpackFloat16xfe2m3EXT(packFloat16xfe2m3EXT(value)) == value
unpackFloat4xfe3m2EXT(packFloat4xfe3m2EXT(value)) == value
unpackFloat8xfe3m2EXT(packFloat8xfe3m2EXT(value)) == value
unpackFloat16xfe3m2EXT(packFloat16xfe3m2EXT(value)) == value</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Some of the floats lie across two of the integers.</para>
      </listitem>
      <listitem>
        <para>
          In <code>std430</code>, an array of vectors of three has a gap after each. Use the
          <code>scalar</code> layout, or load the integers one at a time.
        </para>
      </listitem>
      <listitem>
        <para>
          Packing does not quantize: a <code>float</code> that is computed in the shader cannot be converted
          to these types.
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
          <row><entry>unpackFloat4xfe2m3EXT</entry>#extin45#</row>
          <row><entry>unpackFloat8xfe2m3EXT</entry>#extin45#</row>
          <row><entry>unpackFloat16xfe2m3EXT</entry>#extin45#</row>
          <row><entry>packFloat4xfe2m3EXT</entry>#extin45#</row>
          <row><entry>packFloat8xfe2m3EXT</entry>#extin45#</row>
          <row><entry>packFloat16xfe2m3EXT</entry>#extin45#</row>
          <row><entry>unpackFloat4xfe3m2EXT</entry>#extin45#</row>
          <row><entry>unpackFloat8xfe3m2EXT</entry>#extin45#</row>
          <row><entry>unpackFloat16xfe3m2EXT</entry>#extin45#</row>
          <row><entry>packFloat4xfe3m2EXT</entry>#extin45#</row>
          <row><entry>packFloat8xfe3m2EXT</entry>#extin45#</row>
          <row><entry>packFloat16xfe3m2EXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackFloat4xfe2m3EXT</entry>#extines32#</row>
          <row><entry>unpackFloat8xfe2m3EXT</entry>#neveres#</row>
          <row><entry>unpackFloat16xfe2m3EXT</entry>#neveres#</row>
          <row><entry>packFloat4xfe2m3EXT</entry>#extines32#</row>
          <row><entry>packFloat8xfe2m3EXT</entry>#neveres#</row>
          <row><entry>packFloat16xfe2m3EXT</entry>#neveres#</row>
          <row><entry>unpackFloat4xfe3m2EXT</entry>#extines32#</row>
          <row><entry>unpackFloat8xfe3m2EXT</entry>#neveres#</row>
          <row><entry>unpackFloat16xfe3m2EXT</entry>#neveres#</row>
          <row><entry>packFloat4xfe3m2EXT</entry>#extines32#</row>
          <row><entry>packFloat8xfe3m2EXT</entry>#neveres#</row>
          <row><entry>packFloat16xfe3m2EXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>bitcastExtractfe2m1EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackFloat2xfe2m1EXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatue8m0BitsToUintEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
