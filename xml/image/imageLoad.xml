<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageLoad">
  <info>
    <keywordset>
      <keyword>read pixel</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>UAV load</keyword>
      <keyword>storage texture</keyword>
      <keyword>image2D</keyword>
      <keyword>image load store</keyword>
      <keyword>read image in compute shader</keyword>
      <keyword>surf2Dread</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageLoad</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageLoad</refname>
    <refpurpose>read one texel from a storage image, unfiltered, at integer coordinates</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage2DRect <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimageBuffer <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage2DMS <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoad</function></funcdef>
        <paramdef>readonly gimage2DMSArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>sample</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>
            An image uniform, declared with a format such as <code>layout(rgba8)</code> and not
            <code>writeonly</code>. With <constant>GL_EXT_shader_image_load_formatted</constant> it may leave
            the format out.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            Integer texel coordinates, with an array's layer last. For a cube the third component is the
            face, from 0 to 5; a cube array has six such layers for each cube.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sample</parameter></term>
        <listitem>
          <para>The sample to read, in a multisample image.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageLoad</function> reads one texel of a storage image at the integer coordinates
      <parameter>P</parameter>, and returns it as a four-component vector. It sees only the mip level that
      is bound to the image unit. There is no sampler, so nothing is filtered or wrapped. Normalized formats
      arrive as floats, and channels that the format lacks are filled with 0, or 1 for alpha.
    </para>
    <para>
      Choose it when the shader also writes the image. For input alone, <function>texelFetch</function>
      works with more formats, compressed ones included.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The format in the shader must suit the one that the application bound. A mismatch is at best a
          reinterpretation of the bits, and otherwise gives undefined values, not a compile error.
        </para>
      </listitem>
      <listitem>
        <para>
          Reading a texel that another invocation writes in the same pass is a race. A blur should read one
          image and write another.
        </para>
      </listitem>
      <listitem>
        <para>
          In OpenGL a load outside the image gives zeros, which darkens the border of a filter; ES leaves
          the alpha open. Vulkan needs a robustness feature to promise even that. Clamp to
          <function>imageSize</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL lets you both read and write an image only in the formats <code>r32f</code>,
          <code>r32i</code> and <code>r32ui</code>. Others must be <code>readonly</code> or
          <code>writeonly</code>. It also demands a precision, such as <code>highp</code>, for every image.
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
          <row><entry>imageLoad</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageLoad</entry>#newines31#</row>
          <row><entry>imageLoad(gimageCubeArray, gimageBuffer)</entry>#extines31newines32#</row>
          <row><entry>imageLoad(gimage1D, gimage1DArray, gimage2DRect, gimage2DMS, gimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierImage</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
