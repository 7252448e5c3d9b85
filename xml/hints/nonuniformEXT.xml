<?xml version="1.0" encoding="UTF-8"?>
<refentry id="nonuniformEXT">
  <info>
    <keywordset>
      <keyword>bindless</keyword>
      <keyword>descriptor indexing</keyword>
      <keyword>NonUniformResourceIndex</keyword>
      <keyword>dynamically uniform</keyword>
      <keyword>divergent index</keyword>
      <keyword>texture array</keyword>
      <keyword>unsized array</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>nonuniformEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>nonuniformEXT</refname>
    <refpurpose>mark a texture or buffer index as differing between invocations</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>anyType <function>nonuniformEXT</function></funcdef>
        <paramdef>anyType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>An expression of any type, usually an index.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>nonuniformEXT</function> returns <parameter>value</parameter> unchanged, marked as not
      dynamically uniform. Vulkan requires the mark when an array of descriptors (samplers, textures, images
      or blocks) is indexed by a value that can differ between the invocations of a draw or a workgroup.
      Without it, a GPU may use one invocation's descriptor for its neighbors too.
    </para>
    <para>
      It is a keyword with the syntax of a constructor. It can also qualify an input, a plain global or
      local variable, a parameter or a return type, but not a member of a struct or block.
    </para>
    <para>
      <constant>GL_EXT_nonuniform_qualifier</constant> also lets you index an array of descriptors that is
      declared with no size.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Leaving it out is no compile-time error, and works on some GPUs. A <code>flat</code> input or an
          instance's index can still differ within a draw.
        </para>
      </listitem>
      <listitem>
        <para>
          Arithmetic and indexing keep the mark, but constructors and built-in functions drop it. Write
          <code>nonuniformEXT(min(i, last))</code>, with the mark outermost.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>sampler2D(...)</code> is a constructor too. With a separate texture and sampler, mark the
          combination: <code>nonuniformEXT(sampler2D(textures[i], linear))</code>.
        </para>
      </listitem>
      <listitem>
        <para>A function sees the mark only if its own parameter is declared with it.</para>
      </listitem>
      <listitem>
        <para>
          Each kind of descriptor needs a device feature, such as
          <code>shaderSampledImageArrayNonUniformIndexing</code>. An array with no size needs
          <code>runtimeDescriptorArray</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          An index into an ordinary array, or the layer of a <code>sampler2DArray</code>, needs no mark.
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
          <row><entry>nonuniformEXT</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>nonuniformEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBroadcastFirst</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
