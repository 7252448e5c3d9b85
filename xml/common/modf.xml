<?xml version="1.0" encoding="UTF-8"?>
<refentry id="modf">
  <refmeta><refentrytitle>modf</refentrytitle></refmeta>
  <refnamediv>
    <refname>modf</refname>
    <refpurpose>split a number into its whole and fractional parts</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>modf</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>out genType <parameter>i</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>modf</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>out genDType <parameter>i</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number to split.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>i</parameter></term>
        <listitem>
          <para>Receives the whole part, as a floating-point value.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>modf</function> cuts <parameter>x</parameter> at the decimal point, returns what lies to the
      right, and stores what lies to the left. Both parts carry the sign of <parameter>x</parameter> and add
      up to it. One call gives a frame number and the blend to the next frame.
    </para>
    <programlisting>i = trunc(x)
modf(x, i) = x - trunc(x)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Despite the name, this is neither <function>mod</function> nor C's <code>fmod</code>: the second
          argument is an output.
        </para>
      </listitem>
      <listitem>
        <para>
          For negative input the fraction is negative too. Tiling wants <function>floor</function> and
          <function>fract</function>, which run on evenly through zero.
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
          <row><entry>modf(genType)</entry>#newin13#</row>
          <row><entry>modf(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>modf(genType)</entry>#newines30#</row>
          <row><entry>modf(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>trunc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
