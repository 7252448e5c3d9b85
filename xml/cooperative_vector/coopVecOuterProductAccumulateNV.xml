<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopVecOuterProductAccumulateNV">
  <info>
    <keywordset>
      <keyword>training</keyword>
      <keyword>backpropagation</keyword>
      <keyword>weight gradient</keyword>
      <keyword>bias gradient</keyword>
      <keyword>neural shading</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopVecOuterProductAccumulateNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopVecOuterProductAccumulateNV</refname>
    <refname>coopVecReduceSumAccumulateNV</refname>
    <refpurpose>atomically add an outer product or a vector to memory: the gradients of a layer</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopVecOuterProductAccumulateNV</function></funcdef>
        <paramdef>coopvecNV <parameter>v1</parameter></paramdef>
        <paramdef>coopvecNV <parameter>v2</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
        <paramdef>uint <parameter>stride</parameter></paramdef>
        <paramdef>const int <parameter>matrixLayout</parameter></paramdef>
        <paramdef>const int <parameter>matrixInterpretation</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopVecReduceSumAccumulateNV</function></funcdef>
        <paramdef>coopvecNV <parameter>v</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v1</parameter></term>
        <listitem>
          <para>The vector that gives the rows: in training, the gradient of a layer's outputs.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>v2</parameter></term>
        <listitem>
          <para>The vector that gives the columns: the layer's inputs.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The vector to add.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>buf</parameter></term>
        <listitem>
          <para>An array in a buffer.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            Where the sums start in it, in bytes: a multiple of 64 for a matrix, and of 16 for a vector.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>stride</parameter></term>
        <listitem>
          <para>Ignored.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixLayout</parameter></term>
        <listitem>
          <para>It must be <varname>gl_CooperativeVectorMatrixLayoutTrainingOptimalNV</varname>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>matrixInterpretation</parameter></term>
        <listitem>
          <para>
            The type of the sums: <varname>gl_ComponentTypeFloat16NV</varname> or
            <varname>gl_ComponentTypeFloat32NV</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>coopVecOuterProductAccumulateNV</function> multiplies every component of
      <parameter>v1</parameter> by every component of <parameter>v2</parameter>, and adds the matrix of
      products to one in memory. <function>coopVecReduceSumAccumulateNV</function> adds a vector to one in
      memory. Each addition is atomic across the device, so all the invocations of a batch can add to the same
      gradients.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Clear the sums first. All zero bytes make a zero matrix in every layout.</para>
      </listitem>
      <listitem>
        <para>
          The matrix is in the driver's own layout. Convert it through the API before you read its components.
        </para>
      </listitem>
      <listitem>
        <para>The order of the additions varies, so the sums may differ from run to run.</para>
      </listitem>
      <listitem>
        <para>
          Vulkan takes only <code>float16_t</code> vectors for the outer product, and <code>float16_t</code>
          or <code>float</code> for the sum. A device says which of the two it can accumulate in.
        </para>
      </listitem>
      <listitem>
        <para>The extension's text allows a matrix at any multiple of 16 bytes, but Vulkan does not.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopVecOuterProductAccumulateNV</entry>#extin45#</row>
          <row><entry>coopVecReduceSumAccumulateNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopVecOuterProductAccumulateNV</entry>#extines32#</row>
          <row><entry>coopVecReduceSumAccumulateNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopVecMatMulNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>outerProduct</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
