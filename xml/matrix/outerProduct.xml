<?xml version="1.0" encoding="UTF-8"?>
<refentry id="outerProduct">
  <info>
    <keywordset>
      <keyword>tensor product</keyword>
      <keyword>dyadic product</keyword>
      <keyword>column times row</keyword>
      <keyword>matrix from two vectors</keyword>
      <keyword>rank one matrix</keyword>
      <keyword>covariance</keyword>
      <keyword>Householder</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>outerProduct</refentrytitle></refmeta>
  <refnamediv>
    <refname>outerProduct</refname>
    <refpurpose>outer product: the matrix of a column vector times a row vector</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>mat2 <function>outerProduct</function></funcdef>
        <paramdef>vec2 <parameter>c</parameter></paramdef>
        <paramdef>vec2 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3 <function>outerProduct</function></funcdef>
        <paramdef>vec3 <parameter>c</parameter></paramdef>
        <paramdef>vec3 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4 <function>outerProduct</function></funcdef>
        <paramdef>vec4 <parameter>c</parameter></paramdef>
        <paramdef>vec4 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat2x3 <function>outerProduct</function></funcdef>
        <paramdef>vec3 <parameter>c</parameter></paramdef>
        <paramdef>vec2 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3x2 <function>outerProduct</function></funcdef>
        <paramdef>vec2 <parameter>c</parameter></paramdef>
        <paramdef>vec3 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat2x4 <function>outerProduct</function></funcdef>
        <paramdef>vec4 <parameter>c</parameter></paramdef>
        <paramdef>vec2 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x2 <function>outerProduct</function></funcdef>
        <paramdef>vec2 <parameter>c</parameter></paramdef>
        <paramdef>vec4 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3x4 <function>outerProduct</function></funcdef>
        <paramdef>vec4 <parameter>c</parameter></paramdef>
        <paramdef>vec3 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4x3 <function>outerProduct</function></funcdef>
        <paramdef>vec3 <parameter>c</parameter></paramdef>
        <paramdef>vec4 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2 <function>outerProduct</function></funcdef>
        <paramdef>dvec2 <parameter>c</parameter></paramdef>
        <paramdef>dvec2 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3 <function>outerProduct</function></funcdef>
        <paramdef>dvec3 <parameter>c</parameter></paramdef>
        <paramdef>dvec3 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4 <function>outerProduct</function></funcdef>
        <paramdef>dvec4 <parameter>c</parameter></paramdef>
        <paramdef>dvec4 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2x3 <function>outerProduct</function></funcdef>
        <paramdef>dvec3 <parameter>c</parameter></paramdef>
        <paramdef>dvec2 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3x2 <function>outerProduct</function></funcdef>
        <paramdef>dvec2 <parameter>c</parameter></paramdef>
        <paramdef>dvec3 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2x4 <function>outerProduct</function></funcdef>
        <paramdef>dvec4 <parameter>c</parameter></paramdef>
        <paramdef>dvec2 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4x2 <function>outerProduct</function></funcdef>
        <paramdef>dvec2 <parameter>c</parameter></paramdef>
        <paramdef>dvec4 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3x4 <function>outerProduct</function></funcdef>
        <paramdef>dvec4 <parameter>c</parameter></paramdef>
        <paramdef>dvec3 <parameter>r</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4x3 <function>outerProduct</function></funcdef>
        <paramdef>dvec3 <parameter>c</parameter></paramdef>
        <paramdef>dvec4 <parameter>r</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The column. The result has a row for each of its components.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>r</parameter></term>
        <listitem>
          <para>The row. The result has a column for each of its components.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>outerProduct</function> returns the outer product of the column vector
      <parameter>c</parameter> and the row vector <parameter>r</parameter>: a matrix in which every column
      is a copy of <parameter>c</parameter>, scaled by one component of <parameter>r</parameter>. The outer
      product of a unit vector with itself projects onto that vector, which is the building block of mirror
      and axis-angle matrices. It also expands a separable filter, and accumulates covariance.
    </para>
    <programlisting>outerProduct(c, r)[i][j] = c[j] * r[i]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Matrix type names give columns first, so a <code>vec3</code> and a <code>vec2</code> make a
          <code>mat2x3</code>. Swapping the arguments transposes the result.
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
          <row><entry>outerProduct</entry>#newin12#</row>
          <row><entry>outerProduct(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>outerProduct</entry>#newines30#</row>
          <row><entry>outerProduct(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>matrixCompMult</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>transpose</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reflect</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
