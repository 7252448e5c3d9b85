<?xml version="1.0" encoding="UTF-8"?>
<refentry id="round">
  <info>
    <keywordset>
      <keyword>nearest integer</keyword>
      <keyword>round to nearest</keyword>
      <keyword>rounding</keyword>
      <keyword>round off</keyword>
      <keyword>snap to grid</keyword>
      <keyword>quantize</keyword>
      <keyword>roundf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>round</refentrytitle></refmeta>
  <refnamediv>
    <refname>round</refname>
    <refpurpose>round to the nearest whole number</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>round</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>round</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to round. The result has the same floating-point type.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>round</function> returns the whole number nearest to <parameter>x</parameter>, as a
      floating-point value. Use it to snap to a grid, or to recover an integer that was stored in a
      normalized texture. Whichever way a tie goes, the distance moved is that to the nearer neighbor:
    </para>
    <programlisting>abs(round(x) - x) == min(x - floor(x), ceil(x) - x)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The driver chooses the direction for an exact half: 2.5 may give 2 or 3, whereas C's
          <code>round</code> always goes away from zero. <function>roundEven</function> is the same
          everywhere.
        </para>
      </listitem>
      <listitem>
        <para>
          By default, pixel centers in <varname>gl_FragCoord</varname> are exact halves, the one case that
          varies. Use <function>floor</function> on them.
        </para>
      </listitem>
      <listitem>
        <para>In WebGL 1, add a half and take the <function>floor</function>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>round(genType)</entry>#newin13#</row>
          <row><entry>round(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>round(genType)</entry>#newines30#</row>
          <row><entry>round(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>roundEven</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ceil</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>trunc</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
