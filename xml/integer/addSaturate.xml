<?xml version="1.0" encoding="UTF-8"?>
<refentry id="addSaturate">
  <info>
    <keywordset>
      <keyword>saturating arithmetic</keyword>
      <keyword>add_sat</keyword>
      <keyword>sub_sat</keyword>
      <keyword>clamped add</keyword>
      <keyword>overflow</keyword>
      <keyword>underflow</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>addSaturate</refentrytitle></refmeta>
  <refnamediv>
    <refname>addSaturate</refname>
    <refname>subtractSaturate</refname>
    <refpurpose>add or subtract integers, stopping at the ends of their range instead of wrapping</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>addSaturate</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>addSaturate</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>subtractSaturate</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subtractSaturate</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>
            The two terms. <function>subtractSaturate</function> takes <parameter>y</parameter> from
            <parameter>x</parameter>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These work as <code>+</code> and <code>-</code> do while the result fits the type. One that does not fit
      becomes the nearest value that does, so a counter sticks at its limit, and an unsigned difference stops
      at zero.
    </para>
    <programlisting>addSaturate(genUType x, genUType y) = x + min(y, ~x)
subtractSaturate(genUType x, genUType y) = x - min(x, y)
addSaturate(genIType x, genIType y) = genIType(clamp(genDType(x) + genDType(y), -2147483648.0lf, 2147483647.0lf))
subtractSaturate(genIType x, genIType y) = genIType(clamp(genDType(x) - genDType(y), -2147483648.0lf, 2147483647.0lf))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The limits are those of the type. To hold a colour channel at 255, use <function>min</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          In a sum of three or more terms with both signs the order matters, since what was lost at a limit is
          not given back.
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
          <row><entry>addSaturate</entry>#extin13#</row>
          <row><entry>subtractSaturate</entry>#extin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>addSaturate</entry>#extines30#</row>
          <row><entry>subtractSaturate</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>uaddCarry</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>absoluteDifference</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotAccSatEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
