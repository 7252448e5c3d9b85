<?xml version="1.0" encoding="UTF-8"?>
<refentry id="unpackUnorm4x8">
  <info>
    <keywordset>
      <keyword>RGBA8</keyword>
      <keyword>unorm8</keyword>
      <keyword>unpack color</keyword>
      <keyword>uint to color</keyword>
      <keyword>uint to vec4</keyword>
      <keyword>hex color</keyword>
      <keyword>byte to float</keyword>
      <keyword>unsigned normalized</keyword>
      <keyword>unpack4x8unorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>unpackUnorm4x8</refentrytitle></refmeta>
  <refnamediv>
    <refname>unpackUnorm4x8</refname>
    <refpurpose>unpack the four bytes of a uint into the range 0 to 1, as for an RGBA color</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>unpackUnorm4x8</function></funcdef>
        <paramdef>uint <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>Four unsigned bytes. The lowest becomes x, or red.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>unpackUnorm4x8</function> returns the four 8-bit unsigned normalized (unorm) integers in
      <parameter>p</parameter> as a <code>vec4</code> of values from 0 to 1, the first from the lowest byte.
      It reads vertex colors, skinning weights and palettes at a quarter of the memory of a
      <code>vec4</code>.
    </para>
    <programlisting><![CDATA[unpackUnorm4x8(p) = vec4(uvec4(p, p >> 8, p >> 16, p >> 24) & 0xFFu) / 255.0]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A hex color from a design tool starts with red, so the channels come out backward. Swizzle eight
          digits with <code>.wzyx</code>, and six with <code>.zyx</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          Weights that added up to 1 before they were quantized may no longer do so. Divide by their sum.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL returns a <code>mediump</code> vector. Copy it to a <code>highp</code> one before you scale
          it up to positions.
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
          <row><entry>unpackUnorm4x8</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>unpackUnorm4x8</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>packUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackSnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
