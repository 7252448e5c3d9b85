<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageAtomicExchange">
  <info>
    <keywordset>
      <keyword>InterlockedExchange</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>texture atomic</keyword>
      <keyword>atomic swap</keyword>
      <keyword>per-pixel linked list</keyword>
      <keyword>OIT</keyword>
      <keyword>order-independent transparency</keyword>
      <keyword>A-buffer</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageAtomicExchange</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageAtomicExchange</refname>
    <refpurpose>atomically replace a texel of an image, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicExchange</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicExchange</function></funcdef>
        <paramdef>iimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>imageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>imageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>imageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>imageAtomicExchange</function></funcdef>
        <paramdef>image2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>float <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>
            An <code>r32ui</code>, <code>r32i</code> or <code>r32f</code> image. It may be <code>r64ui</code>
            or <code>r64i</code> with <constant>GL_EXT_shader_image_int64</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The texel to swap, addressed as for <function>imageLoad</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample to swap, where the image has several.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The new contents.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageAtomicExchange</function> atomically stores <parameter>data</parameter> in one texel of
      a storage image, and returns the texel's previous value. While only exchanges write to the texel,
      every value is either seen by exactly one later exchange or left in the texel, so none is lost. That
      is enough to build a linked list for each pixel, the basis of order-independent transparency. No other
      core atomic function accepts floats.
    </para>
    <programlisting>uint imageAtomicExchange(uimage2D image, ivec2 P, uint data) {
    uint old = imageLoad(image, P).x;
    imageStore(image, P, uvec4(data));
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A list built this way is in order of arrival, which changes from frame to frame. Sort it before
          blending.
        </para>
      </listitem>
      <listitem>
        <para>
          Walk the lists in a later pass. Just after the exchange, the texel points at a node whose link is
          not yet written.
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
          <row><entry>imageAtomicExchange</entry>#newin42#</row>
          <row><entry>imageAtomicExchange(float)</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageAtomicExchange</entry>#extines31newines32#</row>
          <row><entry>imageAtomicExchange(gimage1D, gimage1DArray, gimage2DRect, gimage2DMS, gimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
