<?xml version="1.0" encoding="UTF-8"?>
<refentry id="acos">
  <info>
    <keywordset>
      <keyword>arccos</keyword>
      <keyword>arccosine</keyword>
      <keyword>inverse cosine</keyword>
      <keyword>angle between vectors</keyword>
      <keyword>polar angle</keyword>
      <keyword>acosf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>acos</refentrytitle></refmeta>
  <refnamediv>
    <refname>acos</refname>
    <refpurpose>arc cosine (inverse cosine): the angle that has a given cosine</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>acos</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A cosine, from −1 to 1. Often the <function>dot</function> of two unit vectors.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>acos</function> returns the arc cosine (inverse cosine) of <parameter>x</parameter>: the
      angle in radians that has this cosine, from zero for an input of 1 to π for −1. The angle is never
      negative, so it tells you how far apart two directions are, but not which way round.
    </para>
    <para>$$\operatorname{acos}(x) = \frac{\pi}{2} - \arcsin(x)$$</para>
    <para>
      To test an angle against a fixed limit, skip <function>acos</function> and compare with the cosine of
      the limit.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>abs(x) &gt; 1</code>. The dot product of a unit vector with
          itself often is a hair above 1, so always <function>clamp</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          Small angles are lost, because all of their cosines round to 1: a 32-bit float resolves nothing
          below about 0.02 degrees. The second example avoids that.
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
          <row><entry>acos</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>acos</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
