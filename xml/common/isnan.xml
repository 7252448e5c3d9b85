<?xml version="1.0" encoding="UTF-8"?>
<refentry id="isnan">
  <info>
    <keywordset>
      <keyword>NaN</keyword>
      <keyword>not a number</keyword>
      <keyword>invalid value</keyword>
      <keyword>black pixels</keyword>
      <keyword>isfinite</keyword>
      <keyword>zero divided by zero</keyword>
      <keyword>sanitize</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>isnan</refentrytitle></refmeta>
  <refnamediv>
    <refname>isnan</refname>
    <refpurpose>test for NaN (not a number)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genBType <function>isnan</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>isnan</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to examine. A vector gives a Boolean for each component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>isnan</function> returns true for each component of <parameter>x</parameter> that is a NaN
      (not a number), and false for the others. A NaN is what invalid arithmetic may leave behind, such as
      zero divided by zero or a normalized zero vector. It usually spreads through the arithmetic that uses
      it, so one bad pixel becomes a black block after a blur and stays in a history buffer. No other value
      is unequal to itself:
    </para>
    <programlisting>isnan(x)[i] = x[i] != x[i]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A GPU need not produce NaNs, and one without them always answers false. A clean result does not
          prove that your inputs were valid.
        </para>
      </listitem>
      <listitem>
        <para>
          An optimizer that assumes finite numbers may remove the test, and is even more likely to remove a
          comparison of a value with itself. For data from a buffer, inspecting the bits with
          <function>floatBitsToUint</function> is sturdier.
        </para>
      </listitem>
      <listitem>
        <para>Infinity is not a NaN. Check <function>isinf</function> too.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>isnan(genType)</entry>#newin13#</row>
          <row><entry>isnan(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>isnan(genType)</entry>#newines30#</row>
          <row><entry>isnan(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>isinf</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
