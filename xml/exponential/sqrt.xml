<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sqrt">
  <info>
    <keywordset>
      <keyword>root</keyword>
      <keyword>radical</keyword>
      <keyword>sqrtf</keyword>
      <keyword>Pythagoras</keyword>
      <keyword>quadratic formula</keyword>
      <keyword>reconstruct normal z</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sqrt</refentrytitle></refmeta>
  <refnamediv>
    <refname>sqrt</refname>
    <refpurpose>square root</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>sqrt</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>sqrt</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A value that is zero or more.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sqrt</function> returns the square root of <parameter>x</parameter>: the non-negative number
      that has this square. It solves the quadratic in a ray's meeting with a sphere, and restores the third
      component of a unit vector from the other two.
    </para>
    <para>$$\operatorname{sqrt}(x) = \sqrt{x}$$</para>
    <para>
      To compare distances you can leave it out and compare their squares. To divide by a root, multiply by
      <function>inversesqrt</function>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt; 0</code>. A difference that should be zero often rounds
          slightly below it, so pass it through <function>max</function> first.
        </para>
      </listitem>
      <listitem>
        <para>
          C's square root is correctly rounded. This one need only be as good as the reciprocal of
          <function>inversesqrt</function>, and a perfect square may not give a whole number.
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
          <row><entry>sqrt(genType)</entry>#newin11#</row>
          <row><entry>sqrt(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sqrt(genType)</entry>#newines10#</row>
          <row><entry>sqrt(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>inversesqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pow</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
