<?xml version="1.0" encoding="UTF-8"?>
<refentry id="transpose">
  <info>
    <keywordset>
      <keyword>swap rows and columns</keyword>
      <keyword>row-major</keyword>
      <keyword>column-major</keyword>
      <keyword>flip matrix</keyword>
      <keyword>transposition</keyword>
      <keyword>inverse rotation</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>transpose</refentrytitle></refmeta>
  <refnamediv>
    <refname>transpose</refname>
    <refpurpose>transpose of a matrix: swap its rows and columns</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>mat2 <function>transpose</function></funcdef>
        <paramdef>mat2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3 <function>transpose</function></funcdef>
        <paramdef>mat3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4 <function>transpose</function></funcdef>
        <paramdef>mat4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat2x3 <function>transpose</function></funcdef>
        <paramdef>mat3x2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3x2 <function>transpose</function></funcdef>
        <paramdef>mat2x3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat2x4 <function>transpose</function></funcdef>
        <paramdef>mat4x2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x2 <function>transpose</function></funcdef>
        <paramdef>mat2x4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3x4 <function>transpose</function></funcdef>
        <paramdef>mat4x3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x3 <function>transpose</function></funcdef>
        <paramdef>mat3x4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2 <function>transpose</function></funcdef>
        <paramdef>dmat2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3 <function>transpose</function></funcdef>
        <paramdef>dmat3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4 <function>transpose</function></funcdef>
        <paramdef>dmat4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2x3 <function>transpose</function></funcdef>
        <paramdef>dmat3x2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3x2 <function>transpose</function></funcdef>
        <paramdef>dmat2x3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2x4 <function>transpose</function></funcdef>
        <paramdef>dmat4x2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4x2 <function>transpose</function></funcdef>
        <paramdef>dmat2x4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3x4 <function>transpose</function></funcdef>
        <paramdef>dmat4x3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4x3 <function>transpose</function></funcdef>
        <paramdef>dmat3x4 <parameter>m</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>A matrix of any shape.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>transpose</function> returns the transpose of <parameter>m</parameter>: a copy whose columns
      are the rows of the original. For a pure rotation, such as an orthonormal tangent frame, that is also
      the inverse, at almost no cost. It lets you write a matrix row by row as well, since constructors fill
      columns.
    </para>
    <programlisting>transpose(m)[i][j] = m[j][i]</programlisting>
    <para>
      Putting the vector on the left of a matrix multiplies by the transpose with no call, and works in
      WebGL 1.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Once a matrix holds scale, shear or translation, its transpose no longer undoes it. Use
          <function>inverse</function>.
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
          <row><entry>transpose</entry>#newin12#</row>
          <row><entry>transpose(dmat)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>transpose</entry>#newines30#</row>
          <row><entry>transpose(dmat)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>inverse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>determinant</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>outerProduct</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
