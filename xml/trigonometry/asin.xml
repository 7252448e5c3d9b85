<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asin">
  <info>
    <keywordset>
      <keyword>arcsin</keyword>
      <keyword>arcsine</keyword>
      <keyword>inverse sine</keyword>
      <keyword>latitude</keyword>
      <keyword>elevation angle</keyword>
      <keyword>asinf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>asin</refentrytitle></refmeta>
  <refnamediv>
    <refname>asin</refname>
    <refpurpose>arc sine (inverse sine): the angle that has a given sine</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>asin</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A sine, from −1 to 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>asin</function> returns the arc sine (inverse sine) of <parameter>x</parameter>: the angle
      in radians, from −π/2 to π/2, that has this sine. Given the vertical component of a unit vector, it
      returns the elevation, or latitude.
    </para>
    <para>$$\operatorname{asin}(x) = \frac{\pi}{2} - \arccos(x)$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>abs(x) &gt; 1</code>. A component of a normalized vector can
          overshoot by a rounding error, which shows as a black dot at a sphere's pole:
          <function>clamp</function> it first.
        </para>
      </listitem>
      <listitem>
        <para>
          OpenGL sets no accuracy, and Mesa's approximation is off by as much as 0.0004. For a large
          environment map that is a visible part of a texel.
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
          <row><entry>asin</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>asin</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
