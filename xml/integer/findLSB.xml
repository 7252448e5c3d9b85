<?xml version="1.0" encoding="UTF-8"?>
<refentry id="findLSB">
  <info>
    <keywordset>
      <keyword>firstbitlow</keyword>
      <keyword>count trailing zeros</keyword>
      <keyword>ctz</keyword>
      <keyword>lowest set bit</keyword>
      <keyword>least significant bit</keyword>
      <keyword>find first set</keyword>
      <keyword>ffs</keyword>
      <keyword>bit scan forward</keyword>
      <keyword>firstTrailingBit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>findLSB</refentrytitle></refmeta>
  <refnamediv>
    <refname>findLSB</refname>
    <refpurpose>index of the least significant set bit (count trailing zeros)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>findLSB</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>findLSB</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The bits to search, from bit 0 upward.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>findLSB</function> returns the index of the least significant bit of
      <parameter>value</parameter> that is 1, or −1 if there is none. Take that bit, clear it and repeat,
      and a loop visits just the members of a mask instead of all 32 places. Negative numbers get no special
      treatment.
    </para>
    <programlisting><![CDATA[findLSB(value)[i] = value[i] == 0 ? -1 : bitCount(~value[i] & (value[i] - 1))]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          An empty mask gives −1, where WGSL's <code>countTrailingZeros</code> and Metal's <code>ctz</code>
          give 32. Neither is safe as a shift count or an index.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL makes the index <code>lowp</code>. Widen it in a variable of higher precision before you turn
          it into a byte offset.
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
          <row><entry>findLSB</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>findLSB</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindLSB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
