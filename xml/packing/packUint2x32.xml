<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packUint2x32">
  <info>
    <keywordset>
      <keyword>uvec2 to uint64_t</keyword>
      <keyword>low and high word</keyword>
      <keyword>int64</keyword>
      <keyword>64-bit key</keyword>
      <keyword>device address</keyword>
      <keyword>bit cast</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packUint2x32</refentrytitle></refmeta>
  <refnamediv>
    <refname>packUint2x32</refname>
    <refname>packInt2x32</refname>
    <refpurpose>join two 32-bit integers into one 64-bit integer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint64_t <function>packUint2x32</function></funcdef>
        <paramdef>uvec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int64_t <function>packInt2x32</function></funcdef>
        <paramdef>ivec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The low word in <code>.x</code>, and the high word in <code>.y</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packUint2x32</function> and <function>packInt2x32</function> return the 64-bit integer that
      has the first component of <parameter>v</parameter> in its low half, and the second in its high half.
      Use them for an address or a time that arrives as two words, or for a key that sorts by one word and
      carries another along. <function>pack64</function> has the same overloads.
    </para>
    <programlisting><![CDATA[packUint2x32(v) = uint64_t(v.x) | uint64_t(v.y) << 32
packInt2x32(v) = int64_t(uint(v.x)) | int64_t(v.y) << 32]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The low word comes first. Put what should decide a comparison in <code>.y</code>.</para>
      </listitem>
      <listitem>
        <para>
          Only <code>v.y</code> gives the signed result its sign: <code>ivec2(-1, 0)</code> becomes
          4294967295. To widen one number, use <code>int64_t(...)</code>.
        </para>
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
          <row><entry>packUint2x32</entry>#extin40#</row>
          <row><entry>packInt2x32</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packUint2x32</entry>#extines31#</row>
          <row><entry>packInt2x32</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pack32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packDouble2x32</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
