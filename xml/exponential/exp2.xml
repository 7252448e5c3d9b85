<?xml version="1.0" encoding="UTF-8"?>
<refentry id="exp2">
  <refmeta><refentrytitle>exp2</refentrytitle></refmeta>
  <refnamediv>
    <refname>exp2</refname>
    <refpurpose>2 raised to a power, for exposure stops and octaves</refpurpose>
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
      <function>exp2</function> converts a count of doublings into a factor: photographic stops into
      exposure, a mip level into a texel size, elapsed half-lives into what remains. It is the exponential
      that most GPUs have in hardware.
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
          At <code>highp</code> the error may be 3 units in the last place near zero, and grows by 2 with
          each doubling or halving.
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
