<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mod">
  <refmeta><refentrytitle>mod</refentrytitle></refmeta>
  <refnamediv>
    <refname>mod</refname>
    <refpurpose>wrap a value into a repeating range</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>mod</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>float <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>mod</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>mod</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>double <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>mod</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to wrap.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The period. A scalar applies to every component of <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>mod</function> takes whole multiples of <parameter>y</parameter> away from
      <parameter>x</parameter> until less than one is left. Use it to tile space, to loop an animation or to
      keep an angle within one turn.
    </para>
    <programlisting>mod(x, y) = x - y * floor(x / y)</programlisting>
    <para>
      The quotient is rounded down, so the result has the sign of <parameter>y</parameter> and the pattern
      carries on unbroken through zero.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <code>fmod</code> in C, HLSL and Metal, and <code>%</code> in WGSL, round the quotient toward
          zero. A ported shader differs wherever <parameter>x</parameter> is negative.
        </para>
      </listitem>
      <listitem>
        <para>
          When <parameter>x</parameter> is at or very near a multiple of <parameter>y</parameter>, rounding
          in the division decides between a result near zero and one near <parameter>y</parameter>, and GPUs
          differ. To wrap an index, use integers and <code>%</code>.
        </para>
      </listitem>
      <listitem>
        <para>A zero <parameter>y</parameter> divides by zero and gives no usable result.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>mod(genType)</entry>#newin11#</row>
          <row><entry>mod(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>mod(genType)</entry>#newines10#</row>
          <row><entry>mod(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>modf</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
