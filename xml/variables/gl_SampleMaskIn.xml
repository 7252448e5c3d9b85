<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SampleMaskIn">
  <info>
    <keywordset>
      <keyword>MSAA</keyword>
      <keyword>input coverage</keyword>
      <keyword>covered samples</keyword>
      <keyword>edge detection</keyword>
      <keyword>multisampling</keyword>
      <keyword>partial coverage</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SampleMaskIn</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SampleMaskIn</refname>
    <refpurpose>the input coverage mask: which MSAA samples of this pixel the primitive covers</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_SampleMaskIn[]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SampleMaskIn</varname> holds the fragment's coverage mask: a bit is set for each covered
      sample that this invocation is shading, with the first 32 samples in element 0. A full mask means that
      all of the pixel's samples are inside the triangle, and a partial one that an edge passes between them.
      Deferred renderers use that to mark the few pixels that need lighting for every sample.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Under per-sample shading, each invocation sees only its own samples. Using
          <varname>gl_SampleID</varname> in the same shader therefore makes every pixel look like an edge.
        </para>
      </listitem>
      <listitem>
        <para>
          It reflects the triangle's shape, not its visibility: samples that go on to fail the depth test
          are normally included.
        </para>
      </listitem>
      <listitem>
        <para>Edges between the triangles of one smooth surface give partial masks too.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SampleMaskIn</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SampleMaskIn</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtCentroid</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
