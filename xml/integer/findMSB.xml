<?xml version="1.0" encoding="UTF-8"?>
<refentry id="findMSB">
  <info>
    <keywordset>
      <keyword>firstbithigh</keyword>
      <keyword>count leading zeros</keyword>
      <keyword>clz</keyword>
      <keyword>highest set bit</keyword>
      <keyword>most significant bit</keyword>
      <keyword>integer log2</keyword>
      <keyword>bit scan reverse</keyword>
      <keyword>next power of two</keyword>
      <keyword>firstLeadingBit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>findMSB</refentrytitle></refmeta>
  <refnamediv>
    <refname>findMSB</refname>
    <refpurpose>index of the most significant bit (integer log2)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>findMSB</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>findMSB</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The number to measure. Signed and unsigned types differ when the top bit is set.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>findMSB</function> returns the index of the most significant bit of
      <parameter>value</parameter>. For a positive number that is the highest one bit: the base 2 logarithm,
      rounded down, with no floating-point error. For a negative number it looks for the highest zero bit,
      the first that differs from the sign. It returns −1 when there is nothing to find, which is the case
      for 0 and for a signed −1.
    </para>
    <programlisting><![CDATA[genIType position = genIType(-1);
for (int i = 0; i < value.length(); i++) {
    uint rest = uint(value[i] < 0 ? ~value[i] : value[i]);
    for (; rest != 0u; rest >>= 1) position[i]++;
}
return position;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A mask held in an <code>int</code> gives the wrong bit as soon as bit 31 is set. Convert it to
          <code>uint</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          The index counts from the low end. For the leading zeros of an unsigned value, subtract it from
          31.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL's result is <code>lowp</code>, and so is arithmetic that combines it only with literals. Past
          255, that may overflow.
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
          <row><entry>findMSB</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>findMSB</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>findLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotFindMSB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
