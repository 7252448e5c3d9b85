<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atan">
  <info>
    <keywordset>
      <keyword>atan2</keyword>
      <keyword>arctan</keyword>
      <keyword>arctangent</keyword>
      <keyword>arctan2</keyword>
      <keyword>inverse tangent</keyword>
      <keyword>angle of a vector</keyword>
      <keyword>polar coordinates</keyword>
      <keyword>heading</keyword>
      <keyword>azimuth</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atan</refentrytitle></refmeta>
  <refnamediv>
    <refname>atan</refname>
    <refpurpose>arc tangent (inverse tangent, atan2): the angle of a direction or a slope</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>atan</function></funcdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>atan</function></funcdef>
        <paramdef>genType <parameter>y_over_x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The vertical part of a direction. It comes first.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The horizontal part. The direction need not have unit length.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y_over_x</parameter></term>
        <listitem>
          <para>A slope: rise over run.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atan</function> returns the arc tangent (inverse tangent), an angle in radians. With two
      arguments it is the <code>atan2</code> of other languages: the angle from the positive x axis to the
      point, from −π to π, and positive above the axis. With <function>length</function>, that gives polar
      coordinates. Walking that far at that angle leads back to the point:
    </para>
    <programlisting>sqrt(x * x + y * y) * cos(atan(y, x)) == x
sqrt(x * x + y * y) * sin(atan(y, x)) == y</programlisting>
    <para>
      With one argument it sees only a slope, cannot tell a direction from its opposite, and stays within a
      quarter turn of zero.
    </para>
    <para>
      $$\operatorname{atan}(\mathit{y\_over\_x}) = \arcsin\left(\frac{\mathit{y\_over\_x}}{\sqrt{1 + \mathit{y\_over\_x}^2}}\right)$$
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x == 0 &amp;&amp; y == 0</code>. A port from C cannot count on
          getting zero there, so guard the center of a radial effect.
        </para>
      </listitem>
      <listitem>
        <para>
          The angle jumps by a whole turn across the negative x axis. A texture coordinate made from it has a
          huge derivative there, which selects the smallest mip level and draws a seam. Use
          <function>textureLod</function>, or <function>textureGrad</function> with derivatives that leave the
          jump out.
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
          <row><entry>atan</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atan</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>tan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>degrees</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
