<?xml version="1.0" encoding="UTF-8"?>
<refentry id="distance">
  <info>
    <keywordset>
      <keyword>Euclidean distance</keyword>
      <keyword>dist</keyword>
      <keyword>how far apart</keyword>
      <keyword>L2 distance</keyword>
      <keyword>distance squared</keyword>
      <keyword>proximity</keyword>
      <keyword>Voronoi</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>distance</refentrytitle></refmeta>
  <refnamediv>
    <refname>distance</refname>
    <refpurpose>Euclidean (straight-line) distance between two points</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>distance</function></funcdef>
        <paramdef>genType <parameter>p0</parameter></paramdef>
        <paramdef>genType <parameter>p1</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>double <function>distance</function></funcdef>
        <paramdef>genDType <parameter>p0</parameter></paramdef>
        <paramdef>genDType <parameter>p1</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p0</parameter></term>
        <term><parameter>p1</parameter></term>
        <listitem>
          <para>The points, in the same space and in either order.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>distance</function> returns the Euclidean distance between the points
      <parameter>p0</parameter> and <parameter>p1</parameter>, as a scalar. Use it for light falloff, fog,
      brush strokes and finding the nearest of several sites.
    </para>
    <programlisting>distance(p0, p1) = length(p0 - p1)</programlisting>
    <para>If you need the direction as well, subtract once yourself and reuse the difference.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Coordinates that run from 0 to 1 across a wide screen are stretched, and a circle drawn in them is
          an ellipse. Divide both axes by the same number.
        </para>
      </listitem>
      <listitem>
        <para>
          With <code>vec4</code> positions, w counts as a fourth dimension. Pass only the first three
          components.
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
          <row><entry>distance(genType)</entry>#newin11#</row>
          <row><entry>distance(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>distance(genType)</entry>#newines10#</row>
          <row><entry>distance(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
