<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageAtomicOr">
  <info>
    <keywordset>
      <keyword>InterlockedOr</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>texture atomic</keyword>
      <keyword>bitwise OR</keyword>
      <keyword>set bits</keyword>
      <keyword>light mask</keyword>
      <keyword>voxelization</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageAtomicOr</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageAtomicOr</refname>
    <refpurpose>atomically OR bits into an integer texel, and return its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicOr</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicOr</function></funcdef>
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
            An integer image whose format is <code>r32ui</code> or <code>r32i</code>. It may be
            <code>r64ui</code> or <code>r64i</code> with <constant>GL_EXT_shader_image_int64</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The position of the texel, in whole texels.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample to change in a multisample image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The bits to turn on.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageAtomicOr</function> atomically ORs <parameter>data</parameter> into one texel of a
      storage image, bit by bit, and returns the texel's previous value. Order and repetition make no
      difference to the final image, which suits masks of the lights that touch each screen tile, and voxel
      grids stored one bit to a cell.
    </para>
    <programlisting>uint imageAtomicOr(uimage2D image, ivec2 P, uint data) {
    uint old = imageLoad(image, P).x;
    imageStore(image, P, uvec4(old | data));
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A texel has 32 bits, and a shift of 32 or more is not defined. For a longer mask, put
          <code>n / 32</code> in the layer coordinate and shift by <code>n % 32</code>.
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
          <row><entry>imageAtomicOr</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageAtomicOr</entry>#extines31newines32#</row>
          <row><entry>imageAtomicOr(uimage1D, uimage1DArray, uimage2DRect, uimage2DMS, uimage2DMSArray, iimage1D, iimage1DArray, iimage2DRect, iimage2DMS, iimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageAtomicAnd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicOr</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>findLSB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
