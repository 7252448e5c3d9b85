<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageLoadLodAMD">
  <info>
    <keywordset>
      <keyword>image mip level</keyword>
      <keyword>write to mip</keyword>
      <keyword>generate mipmaps</keyword>
      <keyword>downsample</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageLoadLodAMD</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageLoadLodAMD</refname>
    <refname>imageStoreLodAMD</refname>
    <refname>sparseImageLoadLodAMD</refname>
    <refpurpose>read or write a texel in any mip level of an image</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>imageLoadLodAMD</function></funcdef>
        <paramdef>gimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimage1D <parameter>image</parameter></paramdef>
        <paramdef>int <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimage1DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>imageStoreLodAMD</function></funcdef>
        <paramdef>gimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>gvec4 <parameter>data</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadLodAMD</function></funcdef>
        <paramdef>gimage2D <parameter>image</parameter></paramdef>
        <paramdef>ivec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadLodAMD</function></funcdef>
        <paramdef>gimage3D <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadLodAMD</function></funcdef>
        <paramdef>gimageCube <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadLodAMD</function></funcdef>
        <paramdef>gimage2DArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>sparseImageLoadLodAMD</function></funcdef>
        <paramdef>gimageCubeArray <parameter>image</parameter></paramdef>
        <paramdef>ivec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>lod</parameter></paramdef>
        <paramdef>out gvec4 <parameter>texel</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>An image that has mip levels.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The texel, counted within that level, with the layer or face last.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The level.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>What to store.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>texel</parameter></term>
        <listitem>
          <para>Receives the texel, in the sparse form.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageLoad</function> and <function>imageStore</function> reach only one level of a texture.
      These take the level as an argument, so a single binding serves a whole mip chain. Texels are converted
      to and from the image's format as usual.
    </para>
    <para>
      <function>sparseImageLoadLodAMD</function> puts the texel in <parameter>texel</parameter>, and returns a
      code for <function>sparseTexelsResidentARB</function>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <function>imageSize</function> takes no level. Halve its result for each level yourself, down to 1.
        </para>
      </listitem>
      <listitem>
        <para>
          To read a level that other invocations have written takes the same <code>coherent</code> and
          barriers as any other image access.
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
          <row><entry>imageLoadLodAMD</entry>#extin45#</row>
          <row><entry>imageStoreLodAMD</entry>#extin45#</row>
          <row><entry>sparseImageLoadLodAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageLoadLodAMD</entry>#neveres#</row>
          <row><entry>imageStoreLodAMD</entry>#neveres#</row>
          <row><entry>sparseImageLoadLodAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseImageLoadARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSize</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
