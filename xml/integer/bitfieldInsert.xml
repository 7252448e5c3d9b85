<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitfieldInsert">
  <info>
    <keywordset>
      <keyword>insert bits</keyword>
      <keyword>set bits</keyword>
      <keyword>write bits</keyword>
      <keyword>bit field</keyword>
      <keyword>pack integers</keyword>
      <keyword>sort key</keyword>
      <keyword>BFI</keyword>
      <keyword>insertBits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>bitfieldInsert</refentrytitle></refmeta>
  <refnamediv>
    <refname>bitfieldInsert</refname>
    <refpurpose>insert a bit field: replace a range of bits in an integer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>bitfieldInsert</function></funcdef>
        <paramdef>genIType <parameter>base</parameter></paramdef>
        <paramdef>genIType <parameter>insert</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>int <parameter>bits</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>bitfieldInsert</function></funcdef>
        <paramdef>genUType <parameter>base</parameter></paramdef>
        <paramdef>genUType <parameter>insert</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>int <parameter>bits</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>base</parameter></term>
        <listitem>
          <para>The word whose other bits are kept.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>insert</parameter></term>
        <listitem>
          <para>The new field, in its low bits. Do not shift it yourself.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Where the field's lowest bit goes.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bits</parameter></term>
        <listitem>
          <para>How many bits to replace. With zero, you get <parameter>base</parameter> back.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>bitfieldInsert</function> returns a copy of <parameter>base</parameter> in which the bit
      field that starts at bit <parameter>offset</parameter> and is <parameter>bits</parameter> wide holds
      the low bits of <parameter>insert</parameter>. Use it to assemble sort keys, G-buffer words and other
      formats that the pack functions do not cover. A negative <parameter>insert</parameter> is cut to size,
      so its sign bits do not spill into the neighboring fields. With <code>T</code> for the type of
      <parameter>base</parameter>:
    </para>
    <programlisting><![CDATA[if (bits == 0) return base;
T mask = T((0xFFFFFFFFu >> (32 - bits)) << offset);
return (base & ~mask) | ((insert << offset) & mask);]]></programlisting>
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
          A value too large for its field loses its top bits. Use <function>min</function> first if it
          should saturate.
        </para>
      </listitem>
      <listitem>
        <para>
          <parameter>base</parameter> is not changed: assign the result. On shared memory, that read and
          write are not atomic.
        </para>
      </listitem>
      <listitem>
        <para>
          In ESSL, declare <parameter>base</parameter> as <code>highp</code> if the field reaches past bit
          15.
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
          <row><entry>bitfieldInsert</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bitfieldInsert</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicOr</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
