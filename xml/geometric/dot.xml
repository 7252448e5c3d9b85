<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dot">
  <refmeta><refentrytitle>dot</refentrytitle></refmeta>
  <refnamediv>
    <refname>dot</refname>
    <refpurpose>dot product (scalar or inner product) of two vectors</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>dot</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>double <function>dot</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Vectors of one size. Their order does not matter.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para><function>dot</function> multiplies matching components and adds up the products.</para>
    <para>$$\operatorname{dot}(x, y) = \sum_{i=0}^{n-1} x_i y_i$$</para>
    <para>What that means depends on what you pass:</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Arguments</entry><entry>Result</entry></row>
        </thead>
        <tbody>
          <row><entry>Two unit vectors</entry><entry>The cosine of the angle between them: 1 when they agree, 0 at a right angle, −1 when opposed</entry></row>
          <row><entry>A vector and a unit vector</entry><entry>How far the first reaches along the second</entry></row>
          <row><entry>One vector twice</entry><entry>Its squared length</entry></row>
          <row><entry>A color and a set of weights</entry><entry>A weighted sum, such as luminance</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Normals shrink as they are interpolated across a triangle. Without <function>normalize</function>,
          lighting sags between the vertices.
        </para>
      </listitem>
      <listitem>
        <para>
          A surface that faces away from a light gives a negative value, which subtracts light and breaks
          <function>pow</function>. Stop it at zero with <function>max</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The <code>*</code> operator multiplies components without adding them. There is no integer
          <function>dot</function> in core GLSL.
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
          <row><entry>dot(genType)</entry>#newin11#</row>
          <row><entry>dot(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dot(genType)</entry>#newines10#</row>
          <row><entry>dot(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>cross</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>outerProduct</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
