<?xml version="1.0" encoding="UTF-8"?>
<refentry id="umulExtended">
  <info>
    <keywordset>
      <keyword>mulhi</keyword>
      <keyword>multiply high</keyword>
      <keyword>wide multiply</keyword>
      <keyword>64-bit multiply</keyword>
      <keyword>upper 32 bits</keyword>
      <keyword>multiplication overflow</keyword>
      <keyword>__umulhi</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>umulExtended</refentrytitle></refmeta>
  <refnamediv>
    <refname>umulExtended</refname>
    <refpurpose>full 64-bit product of two unsigned 32-bit integers (mulhi)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>umulExtended</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>out genUType <parameter>msb</parameter></paramdef>
        <paramdef>out genUType <parameter>lsb</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The 32-bit factors.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>msb</parameter></term>
        <listitem>
          <para>Receives the upper 32 bits of the product.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lsb</parameter></term>
        <listitem>
          <para>Receives the lower 32 bits, which are all that <code>*</code> gives.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>umulExtended</function> multiplies two unsigned 32-bit integers and stores the whole 64-bit
      product, the high word in <parameter>msb</parameter> and the low word in <parameter>lsb</parameter>.
      It returns nothing. Counter-based random generators use both halves. The upper half alone, Metal's
      <code>mulhi</code>, maps a 32-bit hash onto a smaller range with no division. It is long
      multiplication in 16-bit digits:
    </para>
    <programlisting><![CDATA[void umulExtended(genUType x, genUType y, out genUType msb, out genUType lsb) {
    genUType lower = (x >> 16) * (y & 0xFFFFu) + (((x & 0xFFFFu) * (y & 0xFFFFu)) >> 16);
    genUType upper = (x & 0xFFFFu) * (y >> 16) + (lower & 0xFFFFu);
    msb = (x >> 16) * (y >> 16) + (lower >> 16) + (upper >> 16);
    lsb = x * y;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The high word comes first in the argument list, while a <code>uvec2</code> holding 64 bits
          conventionally starts with the low word.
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
          <row><entry>umulExtended</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>umulExtended</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imulExtended</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>uaddCarry</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>usubBorrow</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
