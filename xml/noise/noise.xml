<?xml version="1.0" encoding="UTF-8"?>
<refentry id="noise">
  <info>
    <keywordset>
      <keyword>random</keyword>
      <keyword>rand</keyword>
      <keyword>random number</keyword>
      <keyword>pseudo-random</keyword>
      <keyword>Perlin noise</keyword>
      <keyword>simplex noise</keyword>
      <keyword>value noise</keyword>
      <keyword>hash</keyword>
      <keyword>RNG</keyword>
      <keyword>fbm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>noise1, noise2, noise3, noise4</refentrytitle></refmeta>
  <refnamediv>
    <refname>noise1</refname>
    <refname>noise2</refname>
    <refname>noise3</refname>
    <refname>noise4</refname>
    <refpurpose>deprecated pseudo-random noise functions, which return zero: write your own</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>noise1</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec2 <function>noise2</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec3 <function>noise3</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>noise4</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The point at which to sample, in one to four dimensions.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      The noise functions are deprecated, and return zero. They were meant to give smooth, repeatable
      pseudo-random values between −1 and 1. The digit in the name is the number of components in the
      result. Few drivers ever implemented them, and GLSL 4.40 deprecated them and defined every result to
      be zero.
    </para>
    <programlisting>noise1(x) = 0.0
noise2(x) = vec2(0.0)
noise3(x) = vec3(0.0)
noise4(x) = vec4(0.0)</programlisting>
    <para>
      <emphasis role="bold">Replacement:</emphasis> a noise function in your own shader, as below, or a
      tiling noise texture.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A call compiles on desktop OpenGL, so the only symptom is an effect that is perfectly flat.
        </para>
      </listitem>
      <listitem>
        <para>ESSL never had these names, and they are not declared when you compile to SPIR-V.</para>
      </listitem>
      <listitem>
        <para>Although the result is known, a call is not a constant expression.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>noise1, noise2, noise3, noise4<footnote><para>Deprecated from 4.40.</para></footnote></entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>noise1, noise2, noise3, noise4</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fract</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
