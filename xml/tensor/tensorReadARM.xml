<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tensorReadARM">
  <info>
    <keywordset>
      <keyword>tensorARM</keyword>
      <keyword>multidimensional array</keyword>
      <keyword>machine learning</keyword>
      <keyword>NHWC</keyword>
      <keyword>Mali</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>tensorReadARM</refentrytitle></refmeta>
  <refnamediv>
    <refname>tensorReadARM</refname>
    <refname>tensorWriteARM</refname>
    <refname>tensorSizeARM</refname>
    <refname>gl_TensorOperandsNonTemporalARM</refname>
    <refname>gl_TensorOperandsOutOfBoundsValueARM</refname>
    <refpurpose>read or write the elements of a tensor resource, or get its size</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>tensorReadARM</function></funcdef>
        <paramdef>tensorARM <parameter>t</parameter></paramdef>
        <paramdef>uint[] <parameter>coords</parameter></paramdef>
        <paramdef>out anyType <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>tensorReadARM</function></funcdef>
        <paramdef>tensorARM <parameter>t</parameter></paramdef>
        <paramdef>uint[] <parameter>coords</parameter></paramdef>
        <paramdef>out anyType <parameter>data</parameter></paramdef>
        <paramdef>const uint <parameter>tensorOperands</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>tensorWriteARM</function></funcdef>
        <paramdef>tensorARM <parameter>t</parameter></paramdef>
        <paramdef>uint[] <parameter>coords</parameter></paramdef>
        <paramdef>anyType <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>tensorWriteARM</function></funcdef>
        <paramdef>tensorARM <parameter>t</parameter></paramdef>
        <paramdef>uint[] <parameter>coords</parameter></paramdef>
        <paramdef>anyType <parameter>data</parameter></paramdef>
        <paramdef>const uint <parameter>tensorOperands</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>tensorSizeARM</function></funcdef>
        <paramdef>tensorARM <parameter>t</parameter></paramdef>
        <paramdef>const uint <parameter>dim</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_TensorOperandsNonTemporalARM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type> <varname>gl_TensorOperandsOutOfBoundsValueARM</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>t</parameter></term>
        <listitem>
          <para>
            The tensor: a uniform such as <code>tensorARM&lt;float, 4&gt;</code>, with its type of element and
            its rank.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coords</parameter></term>
        <listitem>
          <para>An index for each dimension, the outermost first.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>
            One element, or an array of consecutive elements that start at <parameter>coords</parameter>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>tensorOperands</parameter></term>
        <listitem>
          <para>The constants that apply, joined with <code>|</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dim</parameter></term>
        <listitem>
          <para>A dimension, less than the rank. The outermost is 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A tensor is an array of several dimensions that is bound as an image is, so the driver chooses how it
      lies in memory. <function>tensorReadARM</function> and <function>tensorWriteARM</function> move one
      element, or a run of them along the innermost dimension. <function>tensorSizeARM</function> returns the
      length of a dimension.
    </para>
    <para>
      <varname>gl_TensorOperandsNonTemporalARM</varname> hints that the elements will not be needed again
      soon. With <varname>gl_TensorOperandsOutOfBoundsValueARM</varname>, a read takes one more argument,
      which it gives for any element outside the tensor.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The coordinates are an array, not a vector, and there must be exactly as many as the rank.
        </para>
      </listitem>
      <listitem>
        <para>
          <parameter>data</parameter> and the value for out of bounds must have the tensor's own type of
          element.
        </para>
      </listitem>
      <listitem>
        <para>
          Without that value, Vulkan gives zero for an element outside the tensor. A write there is dropped.
        </para>
      </listitem>
      <listitem>
        <para>
          A device limits the length of an array that is read or written, and the stages that may use tensors.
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
          <row><entry>tensorReadARM</entry>#extin46#</row>
          <row><entry>tensorWriteARM</entry>#extin46#</row>
          <row><entry>tensorSizeARM</entry>#extin46#</row>
          <row><entry>gl_TensorOperandsNonTemporalARM</entry>#extin46#</row>
          <row><entry>gl_TensorOperandsOutOfBoundsValueARM</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>tensorReadARM</entry>#extines32#</row>
          <row><entry>tensorWriteARM</entry>#extines32#</row>
          <row><entry>tensorSizeARM</entry>#extines32#</row>
          <row><entry>gl_TensorOperandsNonTemporalARM</entry>#extines32#</row>
          <row><entry>gl_TensorOperandsOutOfBoundsValueARM</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatLoadTensorNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
