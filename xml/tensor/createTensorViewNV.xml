<?xml version="1.0" encoding="UTF-8"?>
<refentry id="createTensorViewNV">
  <info>
    <keywordset>
      <keyword>tensorViewNV</keyword>
      <keyword>permute</keyword>
      <keyword>transpose</keyword>
      <keyword>reshape</keyword>
      <keyword>space to depth</keyword>
      <keyword>column major</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>createTensorViewNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>createTensorViewNV</refname>
    <refname>setTensorViewDimensionsNV</refname>
    <refname>setTensorViewStrideNV</refname>
    <refname>setTensorViewClipNV</refname>
    <refpurpose>reorder, reshape or clip the slice of a tensor as a cooperative matrix loads or stores it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorViewNV <function>createTensorViewNV</function></funcdef>
        <paramdef>const uint <parameter>Dim</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorViewNV <function>setTensorViewDimensionsNV</function></funcdef>
        <paramdef>tensorViewNV <parameter>v</parameter></paramdef>
        <paramdef>uint <parameter>first</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorViewNV <function>setTensorViewStrideNV</function></funcdef>
        <paramdef>tensorViewNV <parameter>v</parameter></paramdef>
        <paramdef>uint <parameter>first</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorViewNV <function>setTensorViewClipNV</function></funcdef>
        <paramdef>tensorViewNV <parameter>v</parameter></paramdef>
        <paramdef>uint <parameter>clipRowOffset</parameter></paramdef>
        <paramdef>uint <parameter>clipRowSpan</parameter></paramdef>
        <paramdef>uint <parameter>clipColOffset</parameter></paramdef>
        <paramdef>uint <parameter>clipColSpan</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>Dim</parameter></term>
        <listitem>
          <para>
            The number of dimensions, as a constant from 1 to 5. Constants may follow: whether the view has
            sizes of its own, and then the order of its dimensions.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The view to start from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>first</parameter></term>
        <listitem>
          <para>The value for the outermost dimension. One follows for each of the others.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clipRowOffset</parameter></term>
        <term><parameter>clipRowSpan</parameter></term>
        <listitem>
          <para>The first row of the matrix to load or store, and how many.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>clipColOffset</parameter></term>
        <term><parameter>clipColSpan</parameter></term>
        <listitem>
          <para>The same for its columns.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A <code>tensorViewNV</code> changes how the components of a matrix are matched with those of a layout's
      slice. <function>createTensorViewNV</function> makes one, whose type has the same arguments. By default
      it has the slice's sizes, in their own order. With the order 1, 0 it transposes.
    </para>
    <para>
      A view with sizes of its own reshapes the slice before it reorders it.
      <function>setTensorViewDimensionsNV</function> gives those sizes, with strides for tight packing, and
      <function>setTensorViewStrideNV</function> then sets other strides.
      <function>setTensorViewClipNV</function> limits the load or the store to a rectangle of the matrix.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The argument is not changed. Assign the result.</para>
      </listitem>
      <listitem>
        <para>Sizes and strides are ignored unless the view was created to have its own.</para>
      </listitem>
      <listitem>
        <para>A load leaves the components outside the clip as they were, so set the matrix first.</para>
      </listitem>
      <listitem>
        <para>
          A clip does not only mask. The rectangle is matched with the slice from its start, as if it were the
          whole matrix.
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
          <row><entry>createTensorViewNV</entry>#extin45#</row>
          <row><entry>setTensorViewDimensionsNV</entry>#extin45#</row>
          <row><entry>setTensorViewStrideNV</entry>#extin45#</row>
          <row><entry>setTensorViewClipNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>createTensorViewNV</entry>#extines32#</row>
          <row><entry>setTensorViewDimensionsNV</entry>#extines32#</row>
          <row><entry>setTensorViewStrideNV</entry>#extines32#</row>
          <row><entry>setTensorViewClipNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatLoadTensorNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>createTensorLayoutNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
