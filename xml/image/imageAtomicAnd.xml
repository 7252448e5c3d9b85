<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageAtomicAnd">
  <info>
    <keywordset>
      <keyword>InterlockedAnd</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>texture atomic</keyword>
      <keyword>bitwise AND</keyword>
      <keyword>clear bits</keyword>
      <keyword>voxel mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageAtomicAnd</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageAtomicAnd</refname>
    <refpurpose>atomically AND a mask into an integer texel, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicAnd</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicAnd</function></funcdef>
        <paramdef>iimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>
            An image declared <code>r32ui</code> or <code>r32i</code>. It may be <code>r64ui</code> or
            <code>r64i</code> with <constant>GL_EXT_shader_image_int64</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The texel that holds the bits.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>Its sample, if the image is multisampled.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The bits to keep. Every zero here clears a bit in the texel.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageAtomicAnd</function> atomically ANDs <parameter>data</parameter> into one texel of a
      storage image, bit by bit, and returns the texel's previous value. When each texel packs 32 flags or
      voxels, it removes some of them without disturbing those that other invocations are changing. The old
      texel tells you whether you were the one to clear a bit.
    </para>
    <programlisting><![CDATA[uint imageAtomicAnd(uimage2D image, ivec2 P, uint data) {
    uint old = imageLoad(image, P).x;
    imageStore(image, P, uvec4(old & data));
    return old;
}]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          To clear one bit, pass its complement, as in <code>~(1u &lt;&lt; n)</code>. Passing the bit itself
          clears the other 31.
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
          <row><entry>imageAtomicAnd</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageAtomicAnd</entry>#extines31newines32#</row>
          <row><entry>imageAtomicAnd(uimage1D, uimage1DArray, uimage2DRect, uimage2DMS, uimage2DMSArray, iimage1D, iimage1DArray, iimage2DRect, iimage2DMS, iimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageAtomicOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
