<?xml version="1.0" encoding="UTF-8"?>
<refentry id="multiply32x16">
  <info>
    <keywordset>
      <keyword>narrow multiply</keyword>
      <keyword>fast integer multiply</keyword>
      <keyword>mul24</keyword>
      <keyword>16-bit factor</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>multiply32x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>multiply32x16</refname>
    <refpurpose>multiply a 32-bit integer by the low 16 bits of another</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>multiply32x16</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>multiply32x16</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The factor of which all 32 bits count.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>
            The factor of which only the low 16 bits count. In an <code>int</code>, bit 15 is taken as the sign.
            It may also be an <code>int16_t</code> or a <code>uint16_t</code>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>multiply32x16</function> gives the same result as <code>*</code> when <parameter>y</parameter>
      fits in 16 bits, and can be quicker on Intel's GPUs. The product wraps at 32 bits.
    </para>
    <programlisting>multiply32x16(x, y) = x * bitfieldExtract(y, 0, 16)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>A signed <parameter>y</parameter> from 32768 to 65535 counts as negative.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>multiply32x16</entry>#extin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>multiply32x16</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>umulExtended</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldExtract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
