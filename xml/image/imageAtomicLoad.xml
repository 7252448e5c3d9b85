<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageAtomicLoad">
  <info>
    <keywordset>
      <keyword>atomic read</keyword>
      <keyword>atomic write</keyword>
      <keyword>storage image</keyword>
      <keyword>UAV</keyword>
      <keyword>load-acquire</keyword>
      <keyword>store-release</keyword>
      <keyword>r32ui</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageAtomicLoad</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageAtomicLoad</refname>
    <refname>imageAtomicStore</refname>
    <refpurpose>read or write one texel of an image atomically, with a scope and a memory order</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicLoad</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicLoad</function></funcdef>
        <paramdef>iimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageAtomicStore</function></funcdef>
        <paramdef>iimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>
            An image of format <code>r32ui</code> or <code>r32i</code>. It may be <code>r32f</code> with
            <constant>GL_EXT_shader_atomic_float</constant>, and <code>r64ui</code> or <code>r64i</code> with
            <constant>GL_EXT_shader_image_int64</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The integer coordinates of the texel.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample, in a multisample image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value to store.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>scope</parameter></term>
        <listitem>
          <para>
            The invocations with which the access is atomic, such as <varname>gl_ScopeQueueFamily</varname>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>storage</parameter></term>
        <listitem>
          <para>
            The kinds of memory whose other accesses it orders, such as
            <constant>gl_StorageSemanticsImage</constant>. Vulkan wants at least one for an acquire or a
            release, and <constant>gl_StorageSemanticsNone</constant> with
            <constant>gl_SemanticsRelaxed</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sem</parameter></term>
        <listitem>
          <para>
            <varname>gl_SemanticsRelaxed</varname>, or else <varname>gl_SemanticsAcquire</varname> for a
            load and <varname>gl_SemanticsRelease</varname> for a store.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageAtomicLoad</function> returns the texel at <parameter>P</parameter>, and
      <function>imageAtomicStore</function> replaces it with <parameter>data</parameter>, each in one
      indivisible step. Unlike <function>imageLoad</function> and <function>imageStore</function>, they do not
      race with other atomics on that texel from invocations that are within each other's scope. They are
      <function>atomicLoad</function> and <function>atomicStore</function> for images.
    </para>
    <para>The last three arguments must be constant expressions.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The texel is a scalar here, not the vector of four that <function>imageLoad</function> returns.
        </para>
      </listitem>
      <listitem>
        <para>
          <parameter>storage</parameter> names the memory that the flag guards, not where the flag is. A
          texel that announces data in a buffer needs <varname>gl_StorageSemanticsBuffer</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          A load and then a store are two steps, and another invocation can come between them. To update a
          texel, use <function>imageAtomicAdd</function> or <function>imageAtomicCompSwap</function>.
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
          <row><entry>imageAtomicLoad</entry>#extin42#</row>
          <row><entry>imageAtomicStore</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageAtomicLoad</entry>#extines32#</row>
          <row><entry>imageAtomicLoad(gimage1D, gimage1DArray, gimage2DRect)</entry>#neveres#</row>
          <row><entry>imageAtomicLoad(gimage2DMS, gimage2DMSArray)</entry>#neveres#</row>
          <row><entry>imageAtomicStore</entry>#extines32#</row>
          <row><entry>imageAtomicStore(gimage1D, gimage1DArray, gimage2DRect)</entry>#neveres#</row>
          <row><entry>imageAtomicStore(gimage2DMS, gimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
