<?xml version="1.0" encoding="UTF-8"?>
<refentry id="exp2">
  <info>
    <keywordset>
      <keyword>power of two</keyword>
      <keyword>two to the x</keyword>
      <keyword>binary exponential</keyword>
      <keyword>exposure stops</keyword>
      <keyword>octave</keyword>
      <keyword>half-life</keyword>
      <keyword>exp2f</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>exp2</refentrytitle></refmeta>
  <refnamediv>
    <refname>exp2</refname>
    <refpurpose>base 2 exponential: 2 raised to a power</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>exp2</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number of doublings. It may be fractional, or negative for halvings.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>exp2</function> returns the base 2 exponential of <parameter>x</parameter>: 2 raised to that
      power. It converts a count of doublings into a factor: photographic stops into exposure, a mip level
      into a texel size, elapsed half-lives into what remains. It is the exponential that most GPUs have in
      hardware.
    </para>
    <para>$$\operatorname{exp2}(x) = 2^x$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The language does not promise an exact power of two even for a whole <parameter>x</parameter>.
          Where the bits matter, use <function>ldexp</function> or an integer shift.
        </para>
      </listitem>
      <listitem>
        <para>
          From 128 upward the result does not fit in a float, and below −126 it may be flushed to zero.
        </para>
      </listitem>
      <listitem>
        <para>
          At <code>highp</code> the error may be 3 ULP (units in the last place), plus twice the magnitude
          of <parameter>x</parameter>: 23 ULP for an argument of 10 or −10.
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
          <row><entry>exp2</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>exp2</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>log2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pow</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
