<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopVecMatMulNV">
  <info>
    <keywordset>
      <keyword>coopvecNV</keyword>
      <keyword>neural shading</keyword>
      <keyword>MLP</keyword>
      <keyword>inference</keyword>
      <keyword>matrix-vector product</keyword>
      <keyword>tensor core</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopVecMatMulNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopVecMatMulNV</refname>
    <refname>coopVecMatMulAddNV</refname>
    <refname>gl_CooperativeVectorMatrixLayoutRowMajorNV</refname>
    <refname>gl_CooperativeVectorMatrixLayoutColumnMajorNV</refname>
    <refname>gl_CooperativeVectorMatrixLayoutInferencingOptimalNV</refname>
    <refname>gl_CooperativeVectorMatrixLayoutTrainingOptimalNV</refname>
    <refpurpose>multiply a matrix in memory by this invocation's vector: one layer of a small neural network</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopVecMatMulNV</function></funcdef>
        <paramdef>out coopvecNV <parameter>result</parameter></paramdef>
        <paramdef>coopvecNV <parameter>v</parameter></paramdef>
        <paramdef>const int <parameter>inputInterpretation</parameter></paramdef>
        <paramdef>anyType[] <parameter>matrix</parameter></paramdef>
        <paramdef>uint <parameter>matrixOffset</parameter></paramdef>
        <paramdef>const int <parameter>matrixInterpretation</parameter></paramdef>
        <paramdef>const uint <parameter>M</parameter></paramdef>
        <paramdef>const uint <parameter>K</parameter></paramdef>
        <paramdef>const int <parameter>matrixLayout</parameter></paramdef>
        <paramdef>const bool <parameter>transpose</parameter></paramdef>
        <paramdef>uint <parameter>matrixStride</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopVecMatMulAddNV</function></funcdef>
        <paramdef>out coopvecNV <parameter>result</parameter></paramdef>
        <paramdef>coopvecNV <parameter>v</parameter></paramdef>
        <paramdef>const int <parameter>inputInterpretation</parameter></paramdef>
        <paramdef>anyType[] <parameter>matrix</parameter></paramdef>
        <paramdef>uint <parameter>matrixOffset</parameter></paramdef>
        <paramdef>const int <parameter>matrixInterpretation</parameter></paramdef>
        <paramdef>anyType[] <parameter>bias</parameter></paramdef>
        <paramdef>uint <parameter>biasOffset</parameter></paramdef>
        <paramdef>const int <parameter>biasInterpretation</parameter></paramdef>
        <paramdef>const uint <parameter>M</parameter></paramdef>
        <paramdef>const uint <parameter>K</parameter></paramdef>
        <paramdef>const int <parameter>matrixLayout</parameter></paramdef>
        <paramdef>const bool <parameter>transpose</parameter></paramdef>
        <paramdef>uint <parameter>matrixStride</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeVectorMatrixLayoutRowMajorNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeVectorMatrixLayoutColumnMajorNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeVectorMatrixLayoutInferencingOptimalNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeVectorMatrixLayoutTrainingOptimalNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>result</parameter></term>
        <listitem>
          <para>
            Receives the product, with <parameter>M</parameter> components of <code>float16_t</code>,
            <code>float</code>, <code>int</code> or <code>uint</code>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The vector to multiply.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>inputInterpretation</parameter></term>
        <term><parameter>matrixInterpretation</parameter></term>
        <term><parameter>biasInterpretation</parameter></term>
        <listitem>
          <para>
            Constants such as <varname>gl_ComponentTypeFloat16NV</varname>. The vector is converted to its
            type. The matrix and the bias are read as theirs, with no conversion.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrix</parameter></term>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Arrays in buffers. The type that they are declared with is ignored.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixOffset</parameter></term>
        <listitem>
          <para>Where the matrix starts, in bytes: a multiple of 64.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>biasOffset</parameter></term>
        <listitem>
          <para>Where the bias starts, in bytes: a multiple of 16.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>M</parameter></term>
        <term><parameter>K</parameter></term>
        <listitem>
          <para>The matrix's rows and columns, which are the numbers of outputs and of inputs.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixLayout</parameter></term>
        <listitem>
          <para>One of the four layout constants.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>transpose</parameter></term>
        <listitem>
          <para>
            Whether to transpose the matrix first, in which case it is stored with <parameter>K</parameter>
            rows. Only the optimal layouts allow it, and not for every type.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixStride</parameter></term>
        <listitem>
          <para>
            The bytes from one row or column to the next: a multiple of 16. The optimal layouts ignore it.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>coopVecMatMulNV</function> multiplies a matrix by a <code>coopvecNV</code>, and
      <function>coopVecMatMulAddNV</function> adds a bias to the product. Each invocation has its own vector,
      and may have its own matrix. Unlike <function>coopMatMulAdd</function>, the call needs neither uniform
      control flow nor a full subgroup, though it is quickest when the lanes share a matrix.
    </para>
    <para>
      The matrix lies by rows, by columns, or in one of two layouts of the driver's own, for inference and for
      training. The application converts a matrix to those with
      <code>vkConvertCooperativeVectorMatrixNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Offsets and strides count bytes, where those of <function>coopMatLoad</function> count elements.
        </para>
      </listitem>
      <listitem>
        <para>A device takes only the combinations of types that it lists, in the stages that it lists.</para>
      </listitem>
      <listitem>
        <para>The matrix and the bias must not be written while a shader may be reading them.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopVecMatMulNV</entry>#extin45#</row>
          <row><entry>coopVecMatMulAddNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutRowMajorNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutColumnMajorNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutInferencingOptimalNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutTrainingOptimalNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopVecMatMulNV</entry>#extines32#</row>
          <row><entry>coopVecMatMulAddNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutRowMajorNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutColumnMajorNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutInferencingOptimalNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeVectorMatrixLayoutTrainingOptimalNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopVecLoadNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopVecOuterProductAccumulateNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ComponentTypeFloat16NV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
