<?xml version="1.0" encoding="UTF-8"?>
<refentry id="saturatedConvertEXT">
  <info>
    <keywordset>
      <keyword>fp8</keyword>
      <keyword>float8</keyword>
      <keyword>satfinite</keyword>
      <keyword>saturating conversion</keyword>
      <keyword>quantize</keyword>
      <keyword>clamp to range</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>saturatedConvertEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>saturatedConvertEXT</refname>
    <refpurpose>convert to an 8-bit float, stopping at its largest value instead of overflowing</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE5M2Type <parameter>result</parameter></paramdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE4M3Type <parameter>result</parameter></paramdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE5M2Type <parameter>result</parameter></paramdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE4M3Type <parameter>result</parameter></paramdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE5M2Type <parameter>result</parameter></paramdef>
        <paramdef>genF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE4M3Type <parameter>result</parameter></paramdef>
        <paramdef>genF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE5M2Type <parameter>result</parameter></paramdef>
        <paramdef>genBF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out genFE4M3Type <parameter>result</parameter></paramdef>
        <paramdef>genBF16Type <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>saturatedConvertEXT</function></funcdef>
        <paramdef>out coopmat <parameter>result</parameter></paramdef>
        <paramdef>coopmat <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>result</parameter></term>
        <listitem>
          <para>Receives the converted value. Its type chooses the format.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What to convert, with as many components as <parameter>result</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>saturatedConvertEXT</function> converts as a constructor does, except that a value beyond the
      format's range, or an infinity, becomes the largest finite value of the same sign. A constructor would
      give NaN for <code>floate4m3_t</code>, and an infinity for <code>floate5m2_t</code>. A NaN stays a NaN.
    </para>
    <programlisting>void saturatedConvertEXT(out genFE4M3Type result, genFType value) {
    result = genFE4M3Type(clamp(value, -448.0, 448.0));
}

void saturatedConvertEXT(out genFE5M2Type result, genFType value) {
    result = genFE5M2Type(clamp(value, -57344.0, 57344.0));
}</programlisting>
    <para>
      It also converts each component of a cooperative matrix, into one that a constructor could make from it.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The result is the first argument, and nothing is returned.</para>
      </listitem>
      <listitem>
        <para>
          The device chooses how a conversion rounds, so it may give either neighbour of a value. The results
          below are rounded to the nearest, with ties to even.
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
          <row><entry>saturatedConvertEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>saturatedConvertEXT</entry>#extines32#</row>
          <row><entry>saturatedConvertEXT(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floate4m3BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floate5m2BitsToUintEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
