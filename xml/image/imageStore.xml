<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageStore">
  <info>
    <keywordset>
      <keyword>write pixel</keyword>
      <keyword>write to texture</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>UAV store</keyword>
      <keyword>textureStore</keyword>
      <keyword>storage texture</keyword>
      <keyword>compute shader output</keyword>
      <keyword>image load store</keyword>
      <keyword>scatter</keyword>
      <keyword>surf2Dwrite</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageStore</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageStore</refname>
    <refpurpose>write one texel to a storage image, at integer coordinates</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStore</function></funcdef>
        <paramdef>writeonly gimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>
            An image uniform that is not <code>readonly</code>. In desktop GLSL a <code>writeonly</code>
            image may leave out its format.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The texel to write, in integers. The last component picks the layer of an array or the face of a
            cube.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample to write, in a multisample image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value, always with four components. Those that the format lacks are dropped.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageStore</function> writes <parameter>data</parameter> to the texel of a storage image at
      the integer coordinates <parameter>P</parameter>. It is how a compute shader draws: any invocation can
      write any texel, with no triangles, depth test or blending. The value is converted to the image's
      format, so <code>rgba8</code> clamps it between 0 and 1 and rounds it to 8 bits.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Later commands may not see the writes until the application issues a barrier. In OpenGL, the bit
          for <code>glMemoryBarrier</code> names the <emphasis>next</emphasis> use:
          <constant>GL_TEXTURE_FETCH_BARRIER_BIT</constant> before sampling the result.
        </para>
      </listitem>
      <listitem>
        <para>
          Two invocations that write one texel are in a data race, and you cannot rely on what it holds
          afterward. Use the atomic image functions to combine values.
        </para>
      </listitem>
      <listitem>
        <para>
          OpenGL's image formats include no sRGB and no 8-bit RGB. Use four channels, and encode sRGB
          yourself.
        </para>
      </listitem>
      <listitem>
        <para>
          A fragment shader's stores happen even when the fragment then fails the depth test, unless it
          declares <code>layout(early_fragment_tests) in;</code>. Vulkan allows them only with the
          <code>fragmentStoresAndAtomics</code> feature.
        </para>
      </listitem>
      <listitem>
        <para>Only the bound mip level changes. The others are stale until you rebuild them.</para>
      </listitem>
      <listitem>
        <para>
          OpenGL ES will not bind a texture from <code>glTexImage2D</code> as an image. Allocate it with
          <code>glTexStorage2D</code>.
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
          <row><entry>imageStore</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageStore</entry>#newines31#</row>
          <row><entry>imageStore(gimageCubeArray, gimageBuffer)</entry>#extines31newines32#</row>
          <row><entry>imageStore(gimage1D, gimage1DArray, gimage2DRect, gimage2DMS, gimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierImage</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_GlobalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
