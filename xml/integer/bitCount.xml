<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitCount">
  <info>
    <keywordset>
      <keyword>popcount</keyword>
      <keyword>population count</keyword>
      <keyword>countbits</keyword>
      <keyword>count ones</keyword>
      <keyword>number of set bits</keyword>
      <keyword>Hamming weight</keyword>
      <keyword>countOneBits</keyword>
      <keyword>__popc</keyword>
      <keyword>parity</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>bitCount</refentrytitle></refmeta>
  <refnamediv>
    <refname>bitCount</refname>
    <refpurpose>population count (popcount): the number of bits that are set</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>bitCount</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>bitCount</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>A mask. A negative number is counted in two's complement, so −1 has 32 ones.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>bitCount</function> returns the number of bits of <parameter>value</parameter> that are 1:
      its population count, or Hamming weight. That is how many members a bit set has: covered samples,
      occupied children, lights in a tile. Counting only the bits below a member gives its index in a packed
      array, and counting the exclusive or of two words gives their Hamming distance.
    </para>
    <programlisting><![CDATA[genIType ones = genIType(0);
for (int bit = 0; bit < 32; bit++) ones += genIType(value >> bit) & 1;
return ones;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is signed even for an unsigned argument. ESSL needs an explicit conversion before you
          add it to a <code>uint</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          In ESSL the result is <code>lowp</code>, which need not hold more than 255. Copy it to a
          <code>highp</code> integer before you multiply it by a literal.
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
          <row><entry>bitCount</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bitCount</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>findLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotBitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMaskIn</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
