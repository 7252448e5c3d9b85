<?xml version="1.0" encoding="UTF-8"?>
<refentry id="interpolateAtSample">
  <info>
    <keywordset>
      <keyword>per-sample interpolation</keyword>
      <keyword>multisampling</keyword>
      <keyword>pull model interpolation</keyword>
      <keyword>supersampling</keyword>
      <keyword>alpha test antialiasing</keyword>
      <keyword>varying</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>interpolateAtSample</refentrytitle></refmeta>
  <refnamediv>
    <refname>interpolateAtSample</refname>
    <refpurpose>interpolate a fragment input at the position of one MSAA sample</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>interpolateAtSample</function></funcdef>
        <paramdef>genType <parameter>interpolant</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>interpolant</parameter></term>
        <listitem>
          <para>The <code>in</code> variable to evaluate, named directly.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample's index, from 0 to one less than <varname>gl_NumSamples</varname>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>interpolateAtSample</function> returns the value of a fragment input at the position of the
      pixel's sample number <parameter>sample</parameter>. A shader that runs once for each pixel can loop
      over the samples for the one thing that aliases, such as an alpha test, and do its lighting only once.
      Without a multisampled framebuffer, you get the value at the pixel's center.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>An index for which there is no sample gives a value from an undefined position.</para>
      </listitem>
      <listitem>
        <para>
          The sample need not be covered by the primitive, and the value is then extrapolated.
          <varname>gl_SampleMaskIn</varname> says which ones are.
        </para>
      </listitem>
      <listitem>
        <para>
          Passing <varname>gl_SampleID</varname> makes the whole shader run for each sample, as any use of
          that variable does.
        </para>
      </listitem>
      <listitem>
        <para>
          <parameter>sample</parameter> is a reserved word, so give your own loop variable another name.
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
          <row><entry>interpolateAtSample</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>interpolateAtSample</entry>#extines30newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>interpolateAtOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>interpolateAtCentroid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SamplePosition</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
