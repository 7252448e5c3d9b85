<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fwidth">
  <info>
    <keywordset>
      <keyword>antialiasing</keyword>
      <keyword>anti-aliasing</keyword>
      <keyword>filter width</keyword>
      <keyword>pixel footprint</keyword>
      <keyword>smooth edge</keyword>
      <keyword>SDF text</keyword>
      <keyword>grid lines</keyword>
      <keyword>line thickness</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>fwidth</refentrytitle></refmeta>
  <refnamediv>
    <refname>fwidth</refname>
    <refpurpose>filter width, for antialiasing: the sum of the absolute derivatives</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>fwidth</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The quantity that you are about to threshold, such as a distance or a grid coordinate.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>fwidth</function> returns the sum of the absolute derivatives of <parameter>p</parameter> in
      window x and y. That is about the size of a pixel, measured in the units of <parameter>p</parameter>.
      Give it to <function>smoothstep</function> as the width of an edge and the edge stays crisp and smooth
      at any zoom. Divide a distance by it and you have roughly that distance in pixels, for lines of
      constant thickness.
    </para>
    <programlisting>fwidth(p) = abs(dFdx(p)) + abs(dFdy(p))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Adding the two directions overstates a diagonal slope by up to 41%. The
          <function>length</function> of the two derivatives is the same in every direction.
        </para>
      </listitem>
      <listitem>
        <para>
          A flat input gives zero, which is no good as a divisor or as the gap between
          <function>smoothstep</function> edges.
        </para>
      </listitem>
      <listitem>
        <para>
          Measure before you apply <function>fract</function>, <function>abs</function> or
          <function>step</function>, whose jumps and creases give false widths.
        </para>
      </listitem>
      <listitem>
        <para>
          Like any derivative it needs uniform control flow, and in WebGL 1 the
          <code>OES_standard_derivatives</code> extension.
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
          <row><entry>fwidth</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>fwidth</entry>#extines10newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthCoarse</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
