<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitfieldExtract">
  <info>
    <keywordset>
      <keyword>extract bits</keyword>
      <keyword>get bits</keyword>
      <keyword>read bits</keyword>
      <keyword>bit field</keyword>
      <keyword>shift and mask</keyword>
      <keyword>sign extend</keyword>
      <keyword>test a bit</keyword>
      <keyword>BFE</keyword>
      <keyword>extractBits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>bitfieldExtract</refentrytitle></refmeta>
  <refnamediv>
    <refname>bitfieldExtract</refname>
    <refpurpose>extract a bit field: read a range of bits from an integer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>bitfieldExtract</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>int <parameter>bits</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>bitfieldExtract</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>int <parameter>bits</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The packed word. Its type decides whether the field is signed.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>The position of the field's lowest bit, counting from 0.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bits</parameter></term>
        <listitem>
          <para>The width of the field. A width of zero gives zero.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>bitfieldExtract</function> returns the bit field of <parameter>value</parameter> that starts
      at bit <parameter>offset</parameter> and is <parameter>bits</parameter> wide, moved down to bit 0. It
      is a shift and a mask in one call, and unlike the usual hand-made mask it copes with a width of 32.
      From an unsigned <parameter>value</parameter> the field is padded with zeros. From a signed one it is
      padded with copies of its own top bit, so that negative fields come out negative.
    </para>
    <programlisting><![CDATA[bitfieldExtract(value, offset, bits)[i] =
    bits == 0 ? 0 : (value[i] << (32 - offset - bits)) >> (32 - bits)]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>offset &lt; 0 || bits &lt; 0 || offset + bits &gt; 32</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          A one-bit flag read from an <code>int</code> is 0 or −1, never 1. Keep flags in a
          <code>uint</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          One position serves all components, so a single call cannot split a word into several fields.
        </para>
      </listitem>
      <listitem>
        <para>
          The 32 bits are those of a <code>highp</code> integer. A <code>mediump</code> one in ESSL may have
          only 16, and the field has to fit in those.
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
          <row><entry>bitfieldExtract</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bitfieldExtract</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>bitfieldInsert</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unpackUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
