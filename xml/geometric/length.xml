<?xml version="1.0" encoding="UTF-8"?>
<refentry id="length">
  <info>
    <keywordset>
      <keyword>magnitude</keyword>
      <keyword>norm</keyword>
      <keyword>Euclidean norm</keyword>
      <keyword>L2 norm</keyword>
      <keyword>vector length</keyword>
      <keyword>hypot</keyword>
      <keyword>hypotenuse</keyword>
      <keyword>radius</keyword>
      <keyword>speed</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>length</refentrytitle></refmeta>
  <refnamediv>
    <refname>length</refname>
    <refpurpose>length (magnitude, Euclidean norm) of a vector</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>length</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>double <function>length</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The vector to measure. For a scalar, the result is its absolute value.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>length</function> returns the magnitude (Euclidean norm) of the vector
      <parameter>x</parameter>: its straight-line distance from the origin. The length of a position, less a
      radius, is the signed distance to a circle or sphere, where much procedural drawing begins.
    </para>
    <para>$$\operatorname{length}(x) = \sqrt{x_0^2 + x_1^2 + \cdots}$$</para>
    <para>
      When you only compare sizes, the <function>dot</function> of the vector with itself gives the same
      order without the root.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The squares can overflow when the answer would not. In 16-bit <code>mediump</code> that happens from
          a length of 256, and ESSL guarantees only lengths below 128, so measure pixel and world distances at
          <code>highp</code>.
        </para>
      </listitem>
      <listitem>
        <para>The method <code>v.length()</code> is something else: it counts the components.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>length(genType)</entry>#newin11#</row>
          <row><entry>length(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>length(genType)</entry>#newines10#</row>
          <row><entry>length(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>distance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
