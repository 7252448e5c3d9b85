<?xml version="1.0" encoding="UTF-8"?>
<refentry id="uaddCarry">
  <info>
    <keywordset>
      <keyword>add with carry</keyword>
      <keyword>carry flag</keyword>
      <keyword>addition overflow</keyword>
      <keyword>64-bit add</keyword>
      <keyword>saturating add</keyword>
      <keyword>big integer</keyword>
      <keyword>addc</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>uaddCarry</refentrytitle></refmeta>
  <refnamediv>
    <refname>uaddCarry</refname>
    <refpurpose>add with carry: the 32-bit unsigned sum, and whether it overflowed</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genUType <function>uaddCarry</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>out genUType <parameter>carry</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The 32-bit numbers to add.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>carry</parameter></term>
        <listitem>
          <para>Receives 1 if the true sum needs a 33rd bit, and otherwise 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>uaddCarry</function> returns the sum of two unsigned integers, wrapped to 32 bits as
      <code>+</code> wraps it, and stores the carry bit in <parameter>carry</parameter>. Add the carry into
      the next word up and you have integers as wide as you like, with no extension. It also makes a sum
      that saturates.
    </para>
    <programlisting>uaddCarry(x, y, carry) = x + y
carry[i] = x[i] > 0xFFFFFFFFu - y[i] ? 1u : 0u</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The components of a vector are separate sums. Nothing carries from one to the next.</para>
      </listitem>
      <listitem>
        <para>
          There is no carry input. Beyond two words, adding the previous carry takes a second call, and
          either call may overflow.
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
          <row><entry>uaddCarry</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>uaddCarry</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>usubBorrow</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>umulExtended</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
