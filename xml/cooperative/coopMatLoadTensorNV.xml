<?xml version="1.0" encoding="UTF-8"?>
<refentry id="coopMatLoadTensorNV">
  <info>
    <keywordset>
      <keyword>tensor addressing</keyword>
      <keyword>dequantize on load</keyword>
      <keyword>tile with padding</keyword>
      <keyword>block load</keyword>
      <keyword>TMA</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>coopMatLoadTensorNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>coopMatLoadTensorNV</refname>
    <refname>coopMatStoreTensorNV</refname>
    <refpurpose>load or store a cooperative matrix as a slice of a tensor, with edges and decoding handled</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatLoadTensorNV</function></funcdef>
        <paramdef>inout coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadTensorNV</function></funcdef>
        <paramdef>inout coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
        <paramdef>tensorViewNV <parameter>view</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadTensorNV</function></funcdef>
        <paramdef>inout coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
        <paramdef>anyFunction <parameter>decodeFunc</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadTensorNV</function></funcdef>
        <paramdef>inout coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
        <paramdef>tensorViewNV <parameter>view</parameter></paramdef>
        <paramdef>anyFunction <parameter>decodeFunc</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadTensorNV</function></funcdef>
        <paramdef>inout coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
        <paramdef>anyFunction <parameter>decodeFunc</parameter></paramdef>
        <paramdef>anyFunction <parameter>decodeVectorFunc</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatLoadTensorNV</function></funcdef>
        <paramdef>inout coopmat <parameter>m</parameter></paramdef>
        <paramdef>anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
        <paramdef>tensorViewNV <parameter>view</parameter></paramdef>
        <paramdef>anyFunction <parameter>decodeFunc</parameter></paramdef>
        <paramdef>anyFunction <parameter>decodeVectorFunc</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopMatStoreTensorNV</function></funcdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>coopMatStoreTensorNV</function></funcdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>buf</parameter></paramdef>
        <paramdef>uint <parameter>elementOffset</parameter></paramdef>
        <paramdef>tensorLayoutNV <parameter>tensorLayout</parameter></paramdef>
        <paramdef>tensorViewNV <parameter>view</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>The matrix. A load leaves alone the components that a view clips away.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>buf</parameter></term>
        <listitem>
          <para>
            An array of any type. With <parameter>decodeFunc</parameter> it must be in a buffer, and not in
            shared memory.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>elementOffset</parameter></term>
        <listitem>
          <para>
            Where the tensor starts, in elements of <parameter>buf</parameter>. That must be a multiple of 16
            bytes.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>tensorLayout</parameter></term>
        <listitem>
          <para>The tensor's shape, and the slice to load or store.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>view</parameter></term>
        <listitem>
          <para>Reorders, reshapes or clips the slice.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>decodeFunc</parameter></term>
        <listitem>
          <para>The name of a function that gives each component, in place of a plain load.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>decodeVectorFunc</parameter></term>
        <listitem>
          <para>
            The name of one with the same kinds of parameters that returns 2, 4 or 8 components, which are
            neighbours in the last dimension. The block size in that dimension must be a multiple of their
            number. The driver may call either function.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      Where <function>coopMatLoad</function> takes a start and a stride, these take a
      <code>tensorLayoutNV</code>. The components of the matrix, row after row, are matched with those of the
      layout's slice, with its last dimension changing fastest. The layout also says what happens past the
      tensor's edges, so a tile that overhangs needs no code of its own.
    </para>
    <para>
      With <parameter>decodeFunc</parameter>, the tensor is made of blocks, such as groups of quantized
      weights with their scale. The function gets a <code>buffer_reference</code> to a block, the block's
      coordinates, and the coordinates within it. All three are <code>const in</code>, and the last two are
      arrays of <code>uint</code> with an element for each dimension. It returns the component.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The layout's sizes and strides count components of the matrix, or blocks, whatever the type of
          <parameter>buf</parameter>.
        </para>
      </listitem>
      <listitem>
        <para>
          A decoding function may be called more than once for a component, and may not use anything that
          needs other invocations.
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
          <row><entry>coopMatLoadTensorNV</entry>#extin45#</row>
          <row><entry>coopMatStoreTensorNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>coopMatLoadTensorNV</entry>#extines32#</row>
          <row><entry>coopMatStoreTensorNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>createTensorLayoutNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>createTensorViewNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatStore</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
