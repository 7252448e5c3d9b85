<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageAtomicMax">
  <info>
    <keywordset>
      <keyword>InterlockedMax</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>texture atomic</keyword>
      <keyword>largest value per pixel</keyword>
      <keyword>height field</keyword>
      <keyword>reversed depth</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageAtomicMax</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageAtomicMax</refname>
    <refpurpose>atomic maximum on an integer texel, returning its previous value</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicMax</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicMax</function></funcdef>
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
            A single-channel 32-bit integer image: <code>r32ui</code> or <code>r32i</code>. It may be
            <code>r64ui</code> or <code>r64i</code> with <constant>GL_EXT_shader_image_int64</constant>, and
            <code>r32f</code> with <constant>GL_EXT_shader_atomic_float2</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>Which texel to update, addressed as in <function>imageStore</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>For a multisample image, the sample number.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value that the texel must at least reach.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageAtomicMax</function> atomically sets one texel of a storage image to the larger of
      itself and <parameter>data</parameter>, and returns the texel's previous value. Use it to build a
      height field from scattered points, or to record the highest resolution at which each tile of a
      streamed texture is seen.
    </para>
    <programlisting>int imageAtomicMax(iimage2D image, ivec2 P, int data) {
    int old = imageLoad(image, P).x;
    imageStore(image, P, ivec4(max(old, data)));
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Signedness comes from the image. A negative number converted to <code>uint</code> is huge, and
          beats every <code>int</code> that was not negative.
        </para>
      </listitem>
      <listitem>
        <para>
          Floats passed through <function>floatBitsToUint</function> keep their order only while none is
          negative.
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
          <row><entry>imageAtomicMax</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageAtomicMax</entry>#extines31newines32#</row>
          <row><entry>imageAtomicMax(uimage1D, uimage1DArray, uimage2DRect, uimage2DMS, uimage2DMSArray, iimage1D, iimage1DArray, iimage2DRect, iimage2DMS, iimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageAtomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
