<?xml version="1.0" encoding="UTF-8"?>
<refentry id="acos">
  <refmeta><refentrytitle>acos</refentrytitle></refmeta>
  <refnamediv>
    <refname>acos</refname>
    <refpurpose>arc cosine: the angle that has a given cosine, or lies between two vectors</refpurpose>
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
      <function>acos</function> undoes <function>cos</function>. The angle comes back in radians, from zero
      for an input of 1 to half a turn for −1, and is never negative: it tells you how far apart two
      directions are, but not which way round.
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
