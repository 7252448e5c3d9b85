<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dFdxFine">
  <info>
    <keywordset>
      <keyword>ddx_fine</keyword>
      <keyword>dpdxFine</keyword>
      <keyword>partial derivative</keyword>
      <keyword>per-pixel derivative</keyword>
      <keyword>neighbor pixel</keyword>
      <keyword>quad</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dFdxFine</refentrytitle></refmeta>
  <refnamediv>
    <refname>dFdxFine</refname>
    <refpurpose>derivative in x, taken separately for each row of a pixel quad</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>dFdxFine</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The value to compare with that of the fragment alongside.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dFdxFine</function> returns the partial derivative of <parameter>p</parameter> in window x,
      from the fragment's own row of its quad: the right value minus the left. <function>dFdx</function> may
      borrow the other row. Choose this one when the slope changes from row to row, or when you want to
      recover the neighbor's value: add the derivative in the left column, and subtract it in the right. The
      left column has the even subgroup lanes:
    </para>
    <programlisting>dFdxFine(p) =
    (subgroupQuadSwapHorizontal(p) - p) * (gl_SubgroupInvocationID % 2u == 0u ? 1.0 : -1.0)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Both fragments of a pair get the same answer, so a second derivative in x is zero. A mixed one,
          through <function>dFdyFine</function>, is meaningful.
        </para>
      </listitem>
      <listitem>
        <para>
          The neighbor may be a helper invocation outside the triangle, with extrapolated inputs, and it
          must have taken the same branches.
        </para>
      </listitem>
      <listitem>
        <para>
          The example tells the columns apart by odd and even <varname>gl_FragCoord</varname>. GLSL does not
          promise that quads start on even pixels.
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
          <row><entry>dFdxFine</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdxFine</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadSwapHorizontal</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
