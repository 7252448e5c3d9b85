<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatLoad">
  <info>
    <keywordset>
      <keyword>coopmat</keyword>
      <keyword>tensor core</keyword>
      <keyword>load_matrix_sync</keyword>
      <keyword>simdgroup_load</keyword>
      <keyword>load a tile</keyword>
      <keyword>leading dimension</keyword>
      <keyword>transpose</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatLoad</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatLoad</refname>
    <refname>gl_CooperativeMatrixLayoutRowMajor</refname>
    <refname>gl_CooperativeMatrixLayoutColumnMajor</refname>
    <refname>coopMatLoadNV</refname>
    <refname>gl_CooperativeMatrixLayoutRowBlockedInterleavedARM</refname>
    <refname>gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM</refname>
    <refpurpose>load a cooperative matrix from a buffer or shared array, by rows or by columns</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatLoad</function></funcdef>
        <paramdef>out coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const int <parameter>matrixLayout</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixLayoutRowMajor</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixLayoutColumnMajor</varname>
    </fieldsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatLoadNV</function></funcdef>
        <paramdef>out fcoopmatNV <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const bool <parameter>colMajor</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadNV</function></funcdef>
        <paramdef>out icoopmatNV <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const bool <parameter>colMajor</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadNV</function></funcdef>
        <paramdef>out ucoopmatNV <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const bool <parameter>colMajor</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixLayoutRowBlockedInterleavedARM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>The matrix to fill. Its type gives the number of rows and columns.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>buf</parameter></term>
        <listitem>
          <para>
            An array in a buffer block or in <code>shared</code> memory, of numeric scalars or of vectors of
            two or four.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>element</parameter></term>
        <listitem>
          <para>The index in the array at which the matrix starts.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>stride</parameter></term>
        <listitem>
          <para>How many elements of the array lie between the starts of two rows, or of two columns.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixLayout</parameter></term>
        <listitem>
          <para>One of the two layout constants.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>colMajor</parameter></term>
        <listitem>
          <para>In the NVIDIA form, a constant: true for column-major, and false for row-major.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>coopMatLoad</function> fills a cooperative matrix from memory. The invocations of the
      matrix's scope, usually a subgroup, make the call together, and each receives its share of the
      components.
    </para>
    <para>
      With <varname>gl_CooperativeMatrixLayoutRowMajor</varname>, the components of a row are adjacent in
      memory. The first row starts at <parameter>element</parameter>, and each of the others
      <parameter>stride</parameter> elements after the one before. With
      <varname>gl_CooperativeMatrixLayoutColumnMajor</varname>, the same goes for columns. So a tile of a
      larger matrix takes that matrix's stride, and loading with the other layout transposes.
    </para>
    <para>
      It needs <constant>GL_KHR_cooperative_matrix</constant>. A device supports cooperative matrices only in
      the stages that it lists.
    </para>
    <para>
      <function>coopMatLoadNV</function> is NVIDIA's earlier form, for its own types of matrix. It takes a
      <code>bool</code> for the layout.
    </para>
    <para>
      The two <code>ARM</code> constants are further layouts, for data that is already arranged in the
      interleaved blocks which Arm's GPUs use. <code>SPV_ARM_cooperative_matrix_layouts</code> defines them.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>All invocations of the scope must be active and pass the same arguments.</para>
      </listitem>
      <listitem>
        <para>
          <parameter>element</parameter> and <parameter>stride</parameter> count elements of the array, not
          components of the matrix or bytes. An array of <code>uvec4</code> holds eight half floats in each.
        </para>
      </listitem>
      <listitem>
        <para>
          The array's type need not match the matrix's, but its bits are taken as they are. Loading half
          floats from an array of <code>float</code> does not convert them.
        </para>
      </listitem>
      <listitem>
        <para>
          The start and the stride must be aligned to 16 bytes, or to the size of a row (a column, if
          column-major) where that is less.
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
          <row><entry>coopMatLoad</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixLayoutRowMajor</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixLayoutColumnMajor</entry>#extin45#</row>
          <row><entry>coopMatLoadNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixLayoutRowBlockedInterleavedARM</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatLoad</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixLayoutRowMajor</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixLayoutColumnMajor</entry>#extines32#</row>
          <row><entry>coopMatLoadNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixLayoutRowBlockedInterleavedARM</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cooperative-matrix-uses</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
