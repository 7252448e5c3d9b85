<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SampleMask">
  <info>
    <keywordset>
      <keyword>MSAA</keyword>
      <keyword>coverage mask</keyword>
      <keyword>alpha to coverage</keyword>
      <keyword>discard samples</keyword>
      <keyword>multisampling</keyword>
      <keyword>screen-door transparency</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SampleMask</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SampleMask</refname>
    <refpurpose>the output coverage mask: which MSAA samples a fragment may write to</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int</type> <varname>gl_SampleMask[]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SampleMask</varname> is a fragment shader's output coverage mask, which is ANDed with the
      fragment's coverage. It acts as a <code>discard</code> for single samples. Each bit stands for one
      sample, starting from the lowest bit of element 0, and clearing a bit keeps the fragment out of that
      sample's color, depth and stencil. Use it for your own alpha to coverage, or to cross-fade levels of
      detail without sorting. One element is enough for 32 samples.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It can only remove coverage. Setting a bit does not draw a sample that the triangle misses.
        </para>
      </listitem>
      <listitem>
        <para>
          Once a shader writes it anywhere, a path that does not leaves the mask undefined. Start from
          <code>~0</code>, which keeps everything.
        </para>
      </listitem>
      <listitem>
        <para>In OpenGL it has no effect unless multisample rendering is on.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SampleMask</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SampleMask</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SampleMaskIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitfieldInsert</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
