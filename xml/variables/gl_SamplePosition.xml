<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SamplePosition">
  <info>
    <keywordset>
      <keyword>MSAA</keyword>
      <keyword>sample location</keyword>
      <keyword>subpixel offset</keyword>
      <keyword>sample pattern</keyword>
      <keyword>per-sample shading</keyword>
      <keyword>supersampling</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SamplePosition</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SamplePosition</refname>
    <refpurpose>the sub-pixel position of the current MSAA sample, from 0 to 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec2</type> <varname>gl_SamplePosition</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SamplePosition</varname> holds the position of the current sample within its pixel, from 0
      to 1 on each axis. Without multisampling it is the center, (0.5, 0.5). Use it to supersample something
      that MSAA cannot see, such as a procedural pattern or a ray cast through the pixel.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Any use of it, even in a branch that never runs, makes the shader run once for each sample.
        </para>
      </listitem>
      <listitem>
        <para>
          It is measured from the pixel's corner, while <function>interpolateAtOffset</function> measures
          from the center. Subtract 0.5 to go from one to the other.
        </para>
      </listitem>
      <listitem>
        <para>
          Do not add it to <varname>gl_FragCoord</varname> as it stands, which already has a fractional
          part. Round that down first.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SamplePosition</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SamplePosition</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SampleID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtSample</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
