<?xml version="1.0" encoding="UTF-8"?>
<refentry id="createTensorLayoutNV">
  <info>
    <keywordset>
      <keyword>tensorLayoutNV</keyword>
      <keyword>tensor shape</keyword>
      <keyword>strides</keyword>
      <keyword>padding</keyword>
      <keyword>slice</keyword>
      <keyword>out of bounds</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>createTensorLayoutNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>createTensorLayoutNV</refname>
    <refname>setTensorLayoutBlockSizeNV</refname>
    <refname>setTensorLayoutDimensionNV</refname>
    <refname>setTensorLayoutStrideNV</refname>
    <refname>setTensorLayoutClampValueNV</refname>
    <refname>sliceTensorLayoutNV</refname>
    <refname>gl_CooperativeMatrixClampModeUndefinedNV</refname>
    <refname>gl_CooperativeMatrixClampModeConstantNV</refname>
    <refname>gl_CooperativeMatrixClampModeClampToEdgeNV</refname>
    <refname>gl_CooperativeMatrixClampModeRepeatNV</refname>
    <refname>gl_CooperativeMatrixClampModeMirrorRepeatNV</refname>
    <refpurpose>describe a tensor in memory, and the slice of it that a cooperative matrix loads or stores</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>createTensorLayoutNV</function></funcdef>
        <paramdef>const uint <parameter>Dim</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>createTensorLayoutNV</function></funcdef>
        <paramdef>const uint <parameter>Dim</parameter></paramdef>
        <paramdef>const uint <parameter>Mode</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>setTensorLayoutBlockSizeNV</function></funcdef>
        <paramdef>tensorLayoutNV <parameter>t</parameter></paramdef>
        <paramdef>uint <parameter>first</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>setTensorLayoutDimensionNV</function></funcdef>
        <paramdef>tensorLayoutNV <parameter>t</parameter></paramdef>
        <paramdef>uint <parameter>first</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>setTensorLayoutStrideNV</function></funcdef>
        <paramdef>tensorLayoutNV <parameter>t</parameter></paramdef>
        <paramdef>uint <parameter>first</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>setTensorLayoutClampValueNV</function></funcdef>
        <paramdef>tensorLayoutNV <parameter>t</parameter></paramdef>
        <paramdef>uint <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>tensorLayoutNV <function>sliceTensorLayoutNV</function></funcdef>
        <paramdef>tensorLayoutNV <parameter>t</parameter></paramdef>
        <paramdef>uint <parameter>offset</parameter></paramdef>
        <paramdef>uint <parameter>span</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixClampModeUndefinedNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixClampModeConstantNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixClampModeClampToEdgeNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixClampModeRepeatNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_CooperativeMatrixClampModeMirrorRepeatNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>Dim</parameter></term>
        <listitem>
          <para>The number of dimensions, as a constant from 1 to 5.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>Mode</parameter></term>
        <listitem>
          <para>
            What happens outside the tensor: one of the five constants. The default is <code>Undefined</code>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>t</parameter></term>
        <listitem>
          <para>The layout to start from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>first</parameter></term>
        <listitem>
          <para>The value for the outermost dimension. One follows for each of the others.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <term><parameter>span</parameter></term>
        <listitem>
          <para>
            Where the slice starts in the outermost dimension, and its length there. A pair follows for each
            of the others. An offset is read as signed, so a slice may start before the tensor does.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The bits that a load gives outside the tensor, in the <code>Constant</code> mode.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      A <code>tensorLayoutNV</code> holds no data, only the arithmetic by which
      <function>coopMatLoadTensorNV</function> finds it. <function>createTensorLayoutNV</function> makes an
      empty one, whose type has the same arguments. Each of the other functions returns a changed copy.
    </para>
    <para>
      <function>setTensorLayoutDimensionNV</function> gives the tensor its sizes. It also sets the strides for
      tight packing, with the last dimension innermost, and makes the slice the whole tensor.
      <function>setTensorLayoutStrideNV</function> then allows for padding, and
      <function>sliceTensorLayoutNV</function> narrows the slice.
      <function>setTensorLayoutBlockSizeNV</function> groups components into blocks for a decoding function,
      and strides then count blocks.
    </para>
    <para>
      Outside the tensor, a load in the <code>Constant</code> mode gives the clamp value, which starts as
      zero. <code>ClampToEdge</code> reads the nearest component within it, <code>Repeat</code> wraps around,
      and <code>MirrorRepeat</code> reflects. In all four, a store there is dropped. In the
      <code>Undefined</code> mode, any access there is undefined.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The order matters: block size, then dimensions, then strides, then the slice.</para>
      </listitem>
      <listitem>
        <para>The argument is not changed. Assign the result.</para>
      </listitem>
      <listitem>
        <para>The offset of a slice is added to the one before, and its span replaces the one before.</para>
      </listitem>
      <listitem>
        <para>
          The clamp value is a pattern of bits. For a float, pass it through
          <function>floatBitsToUint</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>MirrorRepeat</code> does not repeat the component at the edge, as a sampler does: the index −1
          reads component 1.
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
          <row><entry>createTensorLayoutNV</entry>#extin45#</row>
          <row><entry>setTensorLayoutBlockSizeNV</entry>#extin45#</row>
          <row><entry>setTensorLayoutDimensionNV</entry>#extin45#</row>
          <row><entry>setTensorLayoutStrideNV</entry>#extin45#</row>
          <row><entry>setTensorLayoutClampValueNV</entry>#extin45#</row>
          <row><entry>sliceTensorLayoutNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixClampModeUndefinedNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixClampModeConstantNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixClampModeClampToEdgeNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixClampModeRepeatNV</entry>#extin45#</row>
          <row><entry>gl_CooperativeMatrixClampModeMirrorRepeatNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>createTensorLayoutNV</entry>#extines32#</row>
          <row><entry>setTensorLayoutBlockSizeNV</entry>#extines32#</row>
          <row><entry>setTensorLayoutDimensionNV</entry>#extines32#</row>
          <row><entry>setTensorLayoutStrideNV</entry>#extines32#</row>
          <row><entry>setTensorLayoutClampValueNV</entry>#extines32#</row>
          <row><entry>sliceTensorLayoutNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixClampModeUndefinedNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixClampModeConstantNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixClampModeClampToEdgeNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixClampModeRepeatNV</entry>#extines32#</row>
          <row><entry>gl_CooperativeMatrixClampModeMirrorRepeatNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatLoadTensorNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>createTensorViewNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
