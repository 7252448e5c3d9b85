<?xml version="1.0" encoding="UTF-8"?>
<refentry id="interpolateAtOffset">
  <info>
    <keywordset>
      <keyword>subpixel offset</keyword>
      <keyword>pull model interpolation</keyword>
      <keyword>supersampling</keyword>
      <keyword>TAA jitter</keyword>
      <keyword>evaluate attribute</keyword>
      <keyword>varying</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>interpolateAtOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>interpolateAtOffset</refname>
    <refpurpose>interpolate a fragment input at an offset from the pixel's center</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>interpolateAtOffset</function></funcdef>
        <paramdef>genType <parameter>interpolant</parameter></paramdef>
        <paramdef>vec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>interpolant</parameter></term>
        <listitem>
          <para>An input of the fragment shader. A local copy is not accepted.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>The displacement in pixels, along window x and y. Zero is the center.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>interpolateAtOffset</function> returns the value of a fragment input at
      <parameter>offset</parameter> pixels from the pixel's center, with perspective correction unless the
      input is <code>noperspective</code>. Use it to supersample a procedural pattern or a glyph at positions
      of your choice, or to cancel the jitter of temporal antialiasing in a texture coordinate. It needs no
      multisampled framebuffer.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only about half a pixel each way is guaranteed, and the offset may be snapped to sixteenths of a
          pixel. To reach further, extrapolate with <function>dFdx</function> and <function>dFdy</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The offset is from the center even for a <code>centroid</code> input.
          <varname>gl_SamplePosition</varname> is measured from the corner, so subtract a half before you
          pass it.
        </para>
      </listitem>
      <listitem>
        <para>
          In ESSL, and in GLSL before 4.40, pass the whole input and pick components from the result.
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
          <row><entry>interpolateAtOffset</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>interpolateAtOffset</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>interpolateAtSample</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtCentroid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SamplePosition</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
