<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SampleID">
  <info>
    <keywordset>
      <keyword>MSAA</keyword>
      <keyword>sample index</keyword>
      <keyword>per-sample shading</keyword>
      <keyword>sample rate shading</keyword>
      <keyword>supersampling</keyword>
      <keyword>SSAA</keyword>
      <keyword>multisampling</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SampleID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SampleID</refname>
    <refpurpose>the index of the MSAA sample being shaded; turns on per-sample shading</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_SampleID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SampleID</varname> holds the index of the sample being shaded, from zero to one less than
      <varname>gl_NumSamples</varname>. Its main use is to read the matching sample of a multisample texture,
      so that a lighting or post-processing pass keeps antialiased edges intact. Without multisampling it is
      0.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Merely mentioning it, even in a branch that never runs, makes the whole shader run for every
          sample. At 4x MSAA that can be four times the work.
        </para>
      </listitem>
      <listitem>
        <para>
          The number says nothing portable about where the sample lies. <varname>gl_SamplePosition</varname>
          does.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan needs the <code>sampleRateShading</code> feature.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SampleID</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SampleID</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SamplePosition</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMaskIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtSample</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
