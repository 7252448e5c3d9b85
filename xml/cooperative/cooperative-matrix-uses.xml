<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cooperative-matrix-uses">
  <info>
    <keywordset>
      <keyword>coopmat</keyword>
      <keyword>cooperative matrix</keyword>
      <keyword>tensor core</keyword>
      <keyword>WMMA fragment</keyword>
      <keyword>matrix_a</keyword>
      <keyword>simdgroup_matrix</keyword>
      <keyword>tile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Cooperative matrix types</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MatrixUseA</refname>
    <refname>gl_MatrixUseB</refname>
    <refname>gl_MatrixUseAccumulator</refname>
    <refpurpose>the role of a coopmat in a multiply-add: left factor, right factor or accumulator</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MatrixUseA</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MatrixUseB</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MatrixUseAccumulator</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      A cooperative matrix is one matrix whose components are spread over the invocations of a subgroup, or
      another scope, so that they can multiply it together. Its type is
      <code>coopmat&lt;T, scope, rows, columns, use&gt;</code>, where <code>T</code> is a numeric scalar
      type. These constants are the last parameter, and say which argument of
      <function>coopMatMulAdd</function> it can be:
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row>
            <entry>Use</entry>
            <entry>Role</entry>
            <entry>Rows by columns</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_MatrixUseA</varname></entry>
            <entry>The left factor</entry>
            <entry>M by K</entry>
          </row>
          <row>
            <entry><varname>gl_MatrixUseB</varname></entry>
            <entry>The right factor</entry>
            <entry>K by N</entry>
          </row>
          <row>
            <entry><varname>gl_MatrixUseAccumulator</varname></entry>
            <entry>The addend, and the result</entry>
            <entry>M by N</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      A constructor fills a matrix with one scalar, or converts the components of another that has the same
      scope, size and use. The operators <code>+</code>, <code>-</code>, <code>*</code> and <code>/</code>
      work component by component on two matrices of one type, and <code>*</code> also scales by a scalar.
      <code>m.length()</code> is the number of components that this invocation holds, and <code>m[i]</code>
      is one of them.
    </para>
    <para>
      They need <constant>GL_KHR_cooperative_matrix</constant>, and the scopes come with
      <constant>GL_KHR_memory_scope_semantics</constant>. A device supports cooperative matrices only in the
      stages that it lists.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para><code>a * b</code> is not the matrix product, as it is for <code>mat4</code>.</para>
      </listitem>
      <listitem>
        <para>
          Which row and column <code>m[i]</code> belongs to is up to the implementation. Use it only for
          what treats all components alike.
        </para>
      </listitem>
      <listitem>
        <para>
          No constructor changes the use, unless <constant>GL_EXT_cooperative_matrix_maintenance1</constant>
          or <constant>GL_NV_cooperative_matrix2</constant> is enabled. Without them, to feed a result into
          the next product, store it and load it again.
        </para>
      </listitem>
      <listitem>
        <para>
          The compiler accepts any size. Ask <code>vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR</code>
          for those that work, and pass them as specialization constants.
        </para>
      </listitem>
      <listitem>
        <para>
          A <code>coopmat</code> cannot be kept in a buffer, a uniform, an input, an output or a
          <code>shared</code> variable.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MatrixUseA</entry>#extin45#</row>
          <row><entry>gl_MatrixUseB</entry>#extin45#</row>
          <row><entry>gl_MatrixUseAccumulator</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MatrixUseA</entry>#extines32#</row>
          <row><entry>gl_MatrixUseB</entry>#extines32#</row>
          <row><entry>gl_MatrixUseAccumulator</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-scopes</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
