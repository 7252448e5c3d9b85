<?xml version="1.0" encoding="UTF-8"?>
<refentry id="log2">
  <info>
    <keywordset>
      <keyword>binary logarithm</keyword>
      <keyword>log base 2</keyword>
      <keyword>number of doublings</keyword>
      <keyword>mip level</keyword>
      <keyword>exposure value</keyword>
      <keyword>EV</keyword>
      <keyword>log2f</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>log2</refentrytitle></refmeta>
  <refnamediv>
    <refname>log2</refname>
    <refpurpose>base 2 (binary) logarithm</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>log2</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A ratio or a size, greater than zero.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>log2</function> returns the base 2 logarithm of <parameter>x</parameter>: the power to which
      2 must be raised to reach it. Applied to the number of texels that a pixel covers, it gives a mip
      level; applied to a ratio of luminances, it gives stops.
    </para>
    <para>$$2^{\operatorname{log2}(x)} = x$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt;= 0</code>. The derivative of a constant texture coordinate
          is zero, so guard a level of detail with <function>max</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          At an exact power of two the result may fall just short of the whole number, and
          <function>floor</function> then loses one. For integers, <function>findMSB</function> is exact.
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
          <row><entry>log2</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>log2</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>exp2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findMSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
