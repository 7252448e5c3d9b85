<?xml version="1.0" encoding="UTF-8"?>
<refentry id="matrixCompMult">
  <refmeta><refentrytitle>matrixCompMult</refentrytitle></refmeta>
  <refnamediv>
    <refname>matrixCompMult</refname>
    <refpurpose>multiply two matrices element by element (Hadamard product)</refpurpose>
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
      On matrices, the <code>*</code> operator chains transforms. <function>matrixCompMult</function> is for
      the times when a matrix is only a table of numbers, such as a filter kernel and the pixels under it,
      and you want each entry scaled by its counterpart.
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
