<?xml version="1.0" encoding="UTF-8"?>
<refentry id="interpolateAtCentroid">
  <info>
    <keywordset>
      <keyword>centroid sampling</keyword>
      <keyword>centroid interpolation</keyword>
      <keyword>MSAA edge artifacts</keyword>
      <keyword>extrapolation</keyword>
      <keyword>pull model interpolation</keyword>
      <keyword>varying</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>interpolateAtCentroid</refentrytitle></refmeta>
  <refnamediv>
    <refname>interpolateAtCentroid</refname>
    <refpurpose>
      interpolate a fragment input at the centroid, inside the covered part of the pixel
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>interpolateAtCentroid</function></funcdef>
        <paramdef>genType <parameter>interpolant</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>interpolant</parameter></term>
        <listitem>
          <para>A fragment shader input, or an element of an input array.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>interpolateAtCentroid</function> returns the value of a fragment input at the centroid: a
      place that lies in both the pixel and the primitive. With multisampling, a triangle can cover a corner
      of a pixel and miss its center. Inputs are then extrapolated beyond the triangle, and a coordinate
      strays into the next tile of an atlas, or a weight goes negative. The centroid avoids that, except in a
      helper invocation whose pixel the primitive misses.
    </para>
    <para>
      The <code>centroid</code> qualifier does the same for every use of an input. The function lets you
      have both values: the safe one for a look-up, and the ordinary one for derivatives.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The argument must be the input itself, not a copy or an expression. A swizzle there needs GLSL
          4.40, and ESSL allows neither a swizzle nor a structure member. Swizzle the result instead.
        </para>
      </listitem>
      <listitem>
        <para>
          The point moves from pixel to pixel along an edge, so derivatives of the result are unreliable.
        </para>
      </listitem>
      <listitem>
        <para>A <code>flat</code> input has one value everywhere, and comes back unchanged.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>interpolateAtCentroid</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>interpolateAtCentroid</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>interpolateAtSample</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMaskIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
