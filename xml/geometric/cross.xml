<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cross">
  <info>
    <keywordset>
      <keyword>vector product</keyword>
      <keyword>perpendicular</keyword>
      <keyword>orthogonal vector</keyword>
      <keyword>triangle normal</keyword>
      <keyword>face normal</keyword>
      <keyword>bitangent</keyword>
      <keyword>triangle area</keyword>
      <keyword>right-hand rule</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>cross</refentrytitle></refmeta>
  <refnamediv>
    <refname>cross</refname>
    <refpurpose>cross product: a vector perpendicular to two others</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec3 <function>cross</function></funcdef>
        <paramdef>vec3 <parameter>x</parameter></paramdef>
        <paramdef>vec3 <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dvec3 <function>cross</function></funcdef>
        <paramdef>dvec3 <parameter>x</parameter></paramdef>
        <paramdef>dvec3 <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The first vector.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The second. Swapping the two reverses the result.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>cross</function> returns the cross product of <parameter>x</parameter> and
      <parameter>y</parameter>: a vector perpendicular to both, as long as the area of the parallelogram
      that they span. The x axis crossed with the y axis is the z axis. Use it for a triangle's normal, a
      bitangent, or a camera's right-hand direction.
    </para>
    <para>
      $$\operatorname{cross}(x, y) = \begin{pmatrix} x_1 y_2 - x_2 y_1 \\ x_2 y_0 - x_0 y_2 \\ x_0 y_1 - x_1 y_0 \end{pmatrix}$$
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Parallel arguments give the zero vector, which cannot be normalized. A look-at camera fails this
          way when it looks straight along its up direction.
        </para>
      </listitem>
      <listitem>
        <para>Two unit vectors give a unit result only if they are perpendicular.</para>
      </listitem>
      <listitem>
        <para>
          There is no version for <code>vec2</code>. The <function>determinant</function> of the two as
          columns is the z component that you would get.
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
          <row><entry>cross(vec3)</entry>#newin11#</row>
          <row><entry>cross(dvec3)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>cross(vec3)</entry>#newines10#</row>
          <row><entry>cross(dvec3)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>determinant</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
