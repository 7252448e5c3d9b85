<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitfieldReverse">
  <info>
    <keywordset>
      <keyword>reversebits</keyword>
      <keyword>bit reversal</keyword>
      <keyword>mirror bits</keyword>
      <keyword>radical inverse</keyword>
      <keyword>van der Corput</keyword>
      <keyword>Hammersley</keyword>
      <keyword>FFT order</keyword>
      <keyword>__brev</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>bitfieldReverse</refentrytitle></refmeta>
  <refnamediv>
    <refname>bitfieldReverse</refname>
    <refpurpose>bit reversal: reverse the order of the bits in an integer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>bitfieldReverse</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>bitfieldReverse</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The 32 bits to mirror.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>bitfieldReverse</function> returns <parameter>value</parameter> with its bits in reverse
      order: bit 0 changes places with bit 31, bit 1 with bit 30, and so on. A counter reversed and read as
      a fraction keeps landing in the largest gap left so far, which gives the evenly spread samples of the
      van der Corput and Hammersley sequences. It also yields the element order of an FFT.
    </para>
    <programlisting><![CDATA[T bitfieldReverse(T value) {
    T mirrored = T(0);
    for (int bit = 0; bit < 32; bit++) mirrored |= ((value >> bit) & T(1)) << (31 - bit);
    return mirrored;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The whole word is reversed, so a short index ends up at the top. Shift it back down, as a
          <code>uint</code>, or the sign will be smeared across it.
        </para>
      </listitem>
      <listitem>
        <para>This is not a byte swap, and does not change endianness.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bitfieldReverse</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>bitfieldReverse</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>findLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
