<?xml version="1.0" encoding="UTF-8"?>
<refentry id="matrixCompMult">
  <info>
    <keywordset>
      <keyword>Hadamard product</keyword>
      <keyword>element-wise multiply</keyword>
      <keyword>component-wise multiply</keyword>
      <keyword>entrywise product</keyword>
      <keyword>Schur product</keyword>
      <keyword>convolution kernel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>matrixCompMult</refentrytitle></refmeta>
  <refnamediv>
    <refname>matrixCompMult</refname>
    <refpurpose>component-wise (Hadamard) product of two matrices</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>mat <function>matrixCompMult</function></funcdef>
        <paramdef>mat <parameter>x</parameter></paramdef>
        <paramdef>mat <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat <function>matrixCompMult</function></funcdef>
        <paramdef>dmat <parameter>x</parameter></paramdef>
        <paramdef>dmat <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Matrices with the same numbers of columns and rows.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>matrixCompMult</function> returns the component-wise (Hadamard) product of two matrices:
      each entry of <parameter>x</parameter> scaled by its counterpart in <parameter>y</parameter>. The
      matrix product, which chains transforms, is the <code>*</code> operator. This function is for a matrix
      that is only a table of numbers, such as a filter kernel and the pixels under it.
    </para>
    <programlisting>matrixCompMult(x, y)[i][j] = x[i][j] * y[i][j]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          HLSL has it the other way round: there <code>*</code> works element by element and
          <code>mul</code> is the matrix product.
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
          <row><entry>matrixCompMult(mat2, mat3, mat4)</entry>#newin11#</row>
          <row><entry>matrixCompMult<footnote><para>The matrices that are not square.</para></footnote></entry>#newin12#</row>
          <row><entry>matrixCompMult(dmat)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>matrixCompMult(mat2, mat3, mat4)</entry>#newines10#</row>
          <row><entry>matrixCompMult<footnote><para>The matrices that are not square.</para></footnote></entry>#newines30#</row>
          <row><entry>matrixCompMult(dmat)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>outerProduct</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>transpose</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
