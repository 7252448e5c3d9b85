<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sin">
  <info>
    <keywordset>
      <keyword>sine</keyword>
      <keyword>sine wave</keyword>
      <keyword>sinusoid</keyword>
      <keyword>trigonometry</keyword>
      <keyword>oscillate</keyword>
      <keyword>pulse</keyword>
      <keyword>ripple</keyword>
      <keyword>sincos</keyword>
      <keyword>sinf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sin</refentrytitle></refmeta>
  <refnamediv>
    <refname>sin</refname>
    <refpurpose>sine of an angle in radians</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>sin</function></funcdef>
        <paramdef>genType <parameter>angle</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>angle</parameter></term>
        <listitem>
          <para>The angle in radians, counterclockwise from the positive x axis.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sin</function> returns the sine of <parameter>angle</parameter>, in radians: the height of
      the point on the unit circle. It starts at 0, swings between −1 and 1, and repeats with every turn,
      which makes it the usual source of ripples, bobbing and pulses. It is the cosine, a quarter turn late:
    </para>
    <para>$$\operatorname{sin}(\mathit{angle}) = \cos\left(\mathit{angle} - \frac{\pi}{2}\right)$$</para>
    <para>
      Scale the argument to set the frequency, add to it to shift the phase, and scale the result to set the
      amplitude.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          OpenGL promises no accuracy. Vulkan promises about three decimal places at full precision, and
          only within half a turn of zero.
        </para>
      </listitem>
      <listitem>
        <para>
          An animation driven by an ever-growing time starts to stutter, soonest at <code>mediump</code>.
          Wrap the phase on the CPU, in double precision, before you upload it.
        </para>
      </listitem>
      <listitem>
        <para>
          Hashes that take the <function>fract</function> of a hugely scaled sine depend on the function's
          error, so each GPU draws a different pattern. Use an integer hash, as on the
          <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry> page.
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
          <row><entry>sin</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sin</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>radians</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
