<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatStore">
  <info>
    <keywordset>
      <keyword>coopmat</keyword>
      <keyword>tensor core</keyword>
      <keyword>store_matrix_sync</keyword>
      <keyword>simdgroup_store</keyword>
      <keyword>store a tile</keyword>
      <keyword>leading dimension</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatStore</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatStore</refname>
    <refname>coopMatStoreNV</refname>
    <refpurpose>store a cooperative matrix to a buffer or shared array, by rows or by columns</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatStore</function></funcdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const int <parameter>matrixLayout</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatStoreNV</function></funcdef>
        <paramdef>fcoopmatNV <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const bool <parameter>colMajor</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatStoreNV</function></funcdef>
        <paramdef>icoopmatNV <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const bool <parameter>colMajor</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatStoreNV</function></funcdef>
        <paramdef>ucoopmatNV <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>element</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const bool <parameter>colMajor</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>The matrix to write.</para>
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
          <para>
            <varname>gl_CooperativeMatrixLayoutRowMajor</varname> to keep each row together, or
            <varname>gl_CooperativeMatrixLayoutColumnMajor</varname> to keep each column.
          </para>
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
      <function>coopMatStore</function> writes a cooperative matrix to memory. The invocations of the
      matrix's scope, usually a subgroup, make the call together. The first row or column starts at
      <parameter>element</parameter>, and each of the others <parameter>stride</parameter> elements after
      the one before. Once it is in memory, a component can be found by its row and column.
    </para>
    <para>
      It needs <constant>GL_KHR_cooperative_matrix</constant>. A device supports cooperative matrices only in
      the stages that it lists.
    </para>
    <para>
      <function>coopMatStoreNV</function> is NVIDIA's earlier form, for its own types of matrix. It takes a
      <code>bool</code> for the layout.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          All invocations of the scope must be active and pass the same arguments. Do not guard the call
          with <function>subgroupElect</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          It writes the whole tile, even at the edge of a matrix whose size is not a multiple of the tile's.
          Pad the array, or go through <code>shared</code> memory.
        </para>
      </listitem>
      <listitem>
        <para>
          Components keep their own type, whatever that of the array. Convert the matrix with a constructor
          first.
        </para>
      </listitem>
      <listitem>
        <para>
          Any invocation may have written any component, so put a barrier between the store and a read of
          the array.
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
          <row><entry>coopMatStore</entry>#extin45#</row>
          <row><entry>coopMatStoreNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatStore</entry>#extines32#</row>
          <row><entry>coopMatStoreNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cooperative-matrix-uses</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
