<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatMulAdd">
  <info>
    <keywordset>
      <keyword>GEMM</keyword>
      <keyword>matmul</keyword>
      <keyword>MMA</keyword>
      <keyword>WMMA</keyword>
      <keyword>tensor core</keyword>
      <keyword>mma_sync</keyword>
      <keyword>simdgroup_multiply_accumulate</keyword>
      <keyword>coopmat</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatMulAdd</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatMulAdd</refname>
    <refname>gl_MatrixOperandsSaturatingAccumulation</refname>
    <refname>coopMatMulAddNV</refname>
    <refpurpose>multiply two cooperative matrices and add a third (matrix multiply-accumulate)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>coopmat <function>coopMatMulAdd</function></funcdef>
        <paramdef>coopmat <parameter>A</parameter></paramdef>
        <paramdef>coopmat <parameter>B</parameter></paramdef>
        <paramdef>coopmat <parameter>C</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>coopmat <function>coopMatMulAdd</function></funcdef>
        <paramdef>coopmat <parameter>A</parameter></paramdef>
        <paramdef>coopmat <parameter>B</parameter></paramdef>
        <paramdef>coopmat <parameter>C</parameter></paramdef>
        <paramdef>const int <parameter>matrixOperands</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MatrixOperandsSaturatingAccumulation</varname>
    </fieldsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>fcoopmatNV <function>coopMatMulAddNV</function></funcdef>
        <paramdef>fcoopmatNV <parameter>A</parameter></paramdef>
        <paramdef>fcoopmatNV <parameter>B</parameter></paramdef>
        <paramdef>fcoopmatNV <parameter>C</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>icoopmatNV <function>coopMatMulAddNV</function></funcdef>
        <paramdef>icoopmatNV <parameter>A</parameter></paramdef>
        <paramdef>icoopmatNV <parameter>B</parameter></paramdef>
        <paramdef>icoopmatNV <parameter>C</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ucoopmatNV <function>coopMatMulAddNV</function></funcdef>
        <paramdef>ucoopmatNV <parameter>A</parameter></paramdef>
        <paramdef>ucoopmatNV <parameter>B</parameter></paramdef>
        <paramdef>ucoopmatNV <parameter>C</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>A</parameter></term>
        <listitem>
          <para>The left factor: M rows and K columns, with the use <varname>gl_MatrixUseA</varname>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>B</parameter></term>
        <listitem>
          <para>
            The right factor: K rows and N columns, with the use <varname>gl_MatrixUseB</varname>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>C</parameter></term>
        <listitem>
          <para>
            The addend: M rows and N columns, with the use <varname>gl_MatrixUseAccumulator</varname>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixOperands</parameter></term>
        <listitem>
          <para>
            Zero, which is the default, or <varname>gl_MatrixOperandsSaturatingAccumulation</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>coopMatMulAdd</function> returns the sum of a matrix product and a third matrix. The result
      has the type of the addend, whose components may be wider than those of the factors. The three must
      have the same scope, and its invocations do the work together, on matrix hardware where the GPU has
      some. A large product is a loop of these calls over tiles.
    </para>
    <para>
      With <varname>gl_MatrixOperandsSaturatingAccumulation</varname>, the addition of
      <parameter>C</parameter> stops at the limits of its integer type. Without it, integers wrap.
    </para>
    <para>
      It needs <constant>GL_KHR_cooperative_matrix</constant>. A device supports cooperative matrices only in
      the stages that it lists.
    </para>
    <para>
      <function>coopMatMulAddNV</function> is NVIDIA's earlier form, and cannot saturate. Its types are
      <code>fcoopmatNV</code>, <code>icoopmatNV</code> and <code>ucoopmatNV</code>, which take the bits of a
      component, the scope, the rows and the columns. They have no use, so one type can be either factor or
      the accumulator. All three arguments must be of the same kind.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It does not change <parameter>C</parameter>. Assign the result.</para>
      </listitem>
      <listitem>
        <para>All invocations of the scope must be active.</para>
      </listitem>
      <listitem>
        <para>
          The sizes, the component types and the use of saturation must together match an entry from
          <code>vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR</code>. The compiler does not check that.
        </para>
      </listitem>
      <listitem>
        <para>
          The order of the operations and their internal precision are up to the implementation, so
          floating-point results can differ between GPUs.
        </para>
      </listitem>
      <listitem>
        <para>
          Saturation covers only the last addition. With it, an overflow within the product of
          <parameter>A</parameter> and <parameter>B</parameter> leaves the result undefined.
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
          <row><entry>coopMatMulAdd</entry>#extin45#</row>
          <row><entry>gl_MatrixOperandsSaturatingAccumulation</entry>#extin45#</row>
          <row><entry>coopMatMulAddNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatMulAdd</entry>#extines32#</row>
          <row><entry>gl_MatrixOperandsSaturatingAccumulation</entry>#extines32#</row>
          <row><entry>coopMatMulAddNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cooperative-matrix-uses</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dotPacked4x8EXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
