<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageAtomicCompSwap">
  <info>
    <keywordset>
      <keyword>CAS</keyword>
      <keyword>compare and exchange</keyword>
      <keyword>InterlockedCompareExchange</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>texture atomic</keyword>
      <keyword>per-pixel lock</keyword>
      <keyword>atomic color blend</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageAtomicCompSwap</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageAtomicCompSwap</refname>
    <refpurpose>atomic compare-and-swap (CAS) on an integer texel of an image</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>uint <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>uimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>uint <parameter>compare</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageAtomicCompSwap</function></funcdef>
        <paramdef>iimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>int <parameter>compare</parameter></paramdef>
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
            An image with one 32-bit integer channel, <code>r32ui</code> or <code>r32i</code>. It may be
            <code>r64ui</code> or <code>r64i</code> with <constant>GL_EXT_shader_image_int64</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The texel to test and perhaps replace.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample of it, in a multisample image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>compare</parameter></term>
        <listitem>
          <para>What you believe the texel holds.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>What to put there if you are right.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageAtomicCompSwap</function> is an atomic compare-and-swap (CAS) on one texel of a storage
      image. It stores <parameter>data</parameter> only if the texel equals <parameter>compare</parameter>,
      and returns the previous value either way. With it you can make any update to a texel atomic: compute
      the new value from the old, try to swap it in, and start over if someone else got there first. Packed
      colors and floats are accumulated this way. The swap happened if the value you get back matches
      <parameter>compare</parameter>.
    </para>
    <programlisting>uint imageAtomicCompSwap(uimage2D image, ivec2 P, uint compare, uint data) {
    uint old = imageLoad(image, P).x;
    if (old == compare) imageStore(image, P, uvec4(data));
    return old;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In a fragment shader, keep helpers out of the retry loop with
          <varname>gl_HelperInvocation</varname>. Their swaps never take effect, so they may never leave it.
        </para>
      </listitem>
      <listitem>
        <para>
          Only one contender succeeds in each round. Many invocations on one texel make the loop very slow.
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
          <row><entry>imageAtomicCompSwap</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageAtomicCompSwap</entry>#extines31newines32#</row>
          <row><entry>imageAtomicCompSwap(uimage1D, uimage1DArray, uimage2DRect, uimage2DMS, uimage2DMSArray, iimage1D, iimage1DArray, iimage2DRect, iimage2DMS, iimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
