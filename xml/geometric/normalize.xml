<?xml version="1.0" encoding="UTF-8"?>
<refentry id="normalize">
  <info>
    <keywordset>
      <keyword>unit vector</keyword>
      <keyword>normalise</keyword>
      <keyword>normalized</keyword>
      <keyword>unit length</keyword>
      <keyword>direction vector</keyword>
      <keyword>renormalize</keyword>
      <keyword>normalization</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>normalize</refentrytitle></refmeta>
  <refnamediv>
    <refname>normalize</refname>
    <refpurpose>unit vector: scale a vector to length 1, keeping its direction</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>normalize</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>normalize</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any vector but the zero vector.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>normalize</function> returns the unit vector in the direction of <parameter>x</parameter>:
      the same vector, scaled to a length of 1. Lighting by <function>dot</function> and bending by
      <function>refract</function> need unit vectors, and <function>reflect</function> needs a unit normal.
      Normalize normals in the fragment shader, since interpolation shortens them, and after any transform
      that scales.
    </para>
    <programlisting>normalize(x) = x / length(x)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A zero vector divides zero by zero, usually giving NaN and a black pixel. It arises when two
          points coincide, or when opposite directions are added for a half vector.
        </para>
      </listitem>
      <listitem>
        <para>
          In 16-bit <code>mediump</code> the squared length overflows for vectors longer than 256 and can
          vanish for those below about 0.008.
        </para>
      </listitem>
      <listitem>
        <para>
          Normalizing a <code>vec4</code> counts w in the length. Take the first three components
          beforehand.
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
          <row><entry>normalize(genType)</entry>#newin11#</row>
          <row><entry>normalize(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>normalize(genType)</entry>#newines10#</row>
          <row><entry>normalize(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>inversesqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reflect</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
