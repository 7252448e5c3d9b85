<?xml version="1.0" encoding="UTF-8"?>
<refentry id="inverse">
  <info>
    <keywordset>
      <keyword>invert matrix</keyword>
      <keyword>matrix inverse</keyword>
      <keyword>inversion</keyword>
      <keyword>inv</keyword>
      <keyword>undo transform</keyword>
      <keyword>normal matrix</keyword>
      <keyword>unproject</keyword>
      <keyword>world to local</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>inverse</refentrytitle></refmeta>
  <refnamediv>
    <refname>inverse</refname>
    <refpurpose>inverse of a square matrix, which undoes its transform</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>mat2 <function>inverse</function></funcdef>
        <paramdef>mat2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat3 <function>inverse</function></funcdef>
        <paramdef>mat3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>mat4 <function>inverse</function></funcdef>
        <paramdef>mat4 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat2 <function>inverse</function></funcdef>
        <paramdef>dmat2 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat3 <function>inverse</function></funcdef>
        <paramdef>dmat3 <parameter>m</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>dmat4 <function>inverse</function></funcdef>
        <paramdef>dmat4 <parameter>m</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>A square matrix whose columns are independent.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>inverse</function> returns the inverse of the square matrix <parameter>m</parameter>, the
      transform that takes you back: from world space into an object, or from the screen into the world.
      Applied after <parameter>m</parameter>, it leaves the identity matrix. The formula below holds only
      within rounding, so a shader that tests for it needs a tolerance. Here <code>T</code> is the type of
      <parameter>m</parameter>:
    </para>
    <programlisting>inverse(m) * m == T(1.0)</programlisting>
    <para>
      Inverting a <code>mat4</code> takes on the order of a hundred operations. If the matrix is the same
      for the whole draw, do it once on the CPU. If it only rotates, <function>transpose</function> gives
      the same answer.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A singular or nearly singular matrix gives undefined values, with no signal. Scaling an object to
          zero in order to hide it makes one.
        </para>
      </listitem>
      <listitem>
        <para>
          A projection with a very close near plane loses digits when it is inverted in 32 bits, and
          positions rebuilt from depth then jitter.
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
          <row><entry>inverse</entry>#newin14#</row>
          <row><entry>inverse(dmat)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>inverse</entry>#newines30#</row>
          <row><entry>inverse(dmat)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>determinant</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>transpose</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
