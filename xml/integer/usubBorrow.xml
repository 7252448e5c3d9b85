<?xml version="1.0" encoding="UTF-8"?>
<refentry id="usubBorrow">
  <info>
    <keywordset>
      <keyword>subtract with borrow</keyword>
      <keyword>borrow flag</keyword>
      <keyword>unsigned underflow</keyword>
      <keyword>64-bit subtract</keyword>
      <keyword>saturating subtract</keyword>
      <keyword>big integer</keyword>
      <keyword>subb</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>usubBorrow</refentrytitle></refmeta>
  <refnamediv>
    <refname>usubBorrow</refname>
    <refpurpose>subtract with borrow: the 32-bit unsigned difference, and whether it wrapped</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genUType <function>usubBorrow</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>out genUType <parameter>borrow</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number to subtract from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The amount to take away.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>borrow</parameter></term>
        <listitem>
          <para>Receives 1 if <parameter>y</parameter> was the larger, and otherwise 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>usubBorrow</function> returns the difference of two unsigned integers, wrapped to 32 bits as
      <code>-</code> wraps it, and stores the borrow bit in <parameter>borrow</parameter>. Take the borrow
      off the next word up to subtract numbers wider than 32 bits, such as two timestamps.
    </para>
    <programlisting><![CDATA[usubBorrow(x, y, borrow) = x - y
borrow[i] = x[i] < y[i] ? 1u : 0u]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          After a borrow the result is the wrapped value, not the size of the difference: 3 less 5 is
          4294967294.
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
          <row><entry>usubBorrow</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>usubBorrow</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>uaddCarry</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>umulExtended</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
