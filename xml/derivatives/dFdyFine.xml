<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dFdyFine">
  <info>
    <keywordset>
      <keyword>ddy_fine</keyword>
      <keyword>dpdyFine</keyword>
      <keyword>partial derivative</keyword>
      <keyword>per-pixel derivative</keyword>
      <keyword>neighbor pixel</keyword>
      <keyword>quad</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dFdyFine</refentrytitle></refmeta>
  <refnamediv>
    <refname>dFdyFine</refname>
    <refpurpose>derivative in y, taken separately for each column of a pixel quad</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>dFdyFine</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The value to compare with that of the fragment above or below.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dFdyFine</function> returns the partial derivative of <parameter>p</parameter> in window y,
      from the fragment's own column of its quad, whatever quality hint is set. Together with
      <function>dFdxFine</function> it lets four fragments pool their results, for a small blur that costs
      no further samples. If the row with the lesser y has the quad's first two lanes, as in Vulkan:
    </para>
    <programlisting>dFdyFine(p) =
    (subgroupQuadSwapVertical(p) - p) * (gl_SubgroupInvocationID % 4u &lt; 2u ? 1.0 : -1.0)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Nothing crosses the border of a quad, so an effect built on it shows blocks of two by two pixels.
        </para>
      </listitem>
      <listitem>
        <para>
          Which row is subtracted from which follows the window's y direction. Check the sign when you
          change API or flip the viewport.
        </para>
      </listitem>
      <listitem>
        <para>Divergent control flow leaves it without a defined result.</para>
      </listitem>
      <listitem>
        <para>
          The example assumes that a quad starts on an even row. The language leaves that open, so test it
          on each target.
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
          <row><entry>dFdyFine</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdyFine</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadSwapVertical</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
