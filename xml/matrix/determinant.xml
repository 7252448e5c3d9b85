<?xml version="1.0" encoding="UTF-8"?>
<refentry id="determinant">
  <info>
    <keywordset>
      <keyword>det</keyword>
      <keyword>singular matrix</keyword>
      <keyword>signed volume</keyword>
      <keyword>signed area</keyword>
      <keyword>handedness</keyword>
      <keyword>mirrored transform</keyword>
      <keyword>invertible</keyword>
      <keyword>Jacobian</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>determinant</refentrytitle></refmeta>
  <refnamediv>
    <refname>determinant</refname>
    <refpurpose>determinant of a square matrix: how it scales area or volume</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>determinant</function></funcdef>
        <paramdef>mat2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>determinant</function></funcdef>
        <paramdef>mat3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>determinant</function></funcdef>
        <paramdef>mat4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>double <function>determinant</function></funcdef>
        <paramdef>dmat2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>double <function>determinant</function></funcdef>
        <paramdef>dmat3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>double <function>determinant</function></funcdef>
        <paramdef>dmat4 <parameter>m</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>A square matrix.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>determinant</function> returns the determinant of the square matrix
      <parameter>m</parameter>: the signed area or volume spanned by its columns. A negative value means
      that the transform mirrors, and so reverses the winding of triangles. Zero means that it flattens
      space and has no <function>inverse</function>.
    </para>
    <programlisting>float determinant(mat2 m) {
    return m[0][0] * m[1][1] - m[1][0] * m[0][1];
}</programlisting>
    <programlisting>float determinant(mat3 m) {
    return dot(m[0], cross(m[1], m[2]));
}</programlisting>
    <para>
      Padding a matrix with the identity leaves its determinant unchanged, so the expansion of the largest
      size holds for all of them. <code>T</code> is the type of the result.
    </para>
    <programlisting>dmat4 a = dmat4(m);
return T(a[0].x * dot(a[1].yzw, cross(a[2].yzw, a[3].yzw))
       - a[1].x * dot(a[0].yzw, cross(a[2].yzw, a[3].yzw))
       + a[2].x * dot(a[0].yzw, cross(a[1].yzw, a[3].yzw))
       - a[3].x * dot(a[0].yzw, cross(a[1].yzw, a[2].yzw)));</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          No accuracy is promised, and rounding can keep a singular matrix from giving exactly zero.
        </para>
      </listitem>
      <listitem>
        <para>
          A small value does not prove that a matrix is nearly singular: a harmless scale of one hundredth
          in three dimensions gives one millionth. Make any threshold relative to the lengths of the
          columns.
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
          <row><entry>determinant</entry>#newin15#</row>
          <row><entry>determinant(dmat)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>determinant</entry>#newines30#</row>
          <row><entry>determinant(dmat)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>inverse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cross</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>transpose</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
