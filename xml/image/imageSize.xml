<?xml version="1.0" encoding="UTF-8"?>
<refentry id="imageSize">
  <info>
    <keywordset>
      <keyword>image resolution</keyword>
      <keyword>image dimensions</keyword>
      <keyword>width and height</keyword>
      <keyword>GetDimensions</keyword>
      <keyword>textureDimensions</keyword>
      <keyword>RWTexture2D</keyword>
      <keyword>bounds check</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>imageSize</refentrytitle></refmeta>
  <refnamediv>
    <refname>imageSize</refname>
    <refpurpose>return the dimensions of a storage image: width, height, and depth or layers</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>ivec2 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage2D <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage2DArray <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage3D <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimageCube <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimageCubeArray <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage1D <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage1DArray <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage2DRect <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimageBuffer <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec2 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage2DMS <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>ivec3 <function>imageSize</function></funcdef>
        <paramdef>readonly writeonly gimage2DMSArray <parameter>image</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>
            Any image. No texel is touched, so it may be <code>readonly</code>, <code>writeonly</code> or
            both.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>imageSize</function> returns the dimensions of a storage image, in texels, at the mip level
      that is bound. Its everyday job is the bounds check at the top of a compute shader, since a dispatch
      is rounded up to whole workgroups and so overhangs the image.
    </para>
    <para>For an array, the last component counts layers. A cube gives the size of one face.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A cube array reports the number of cubes, while <function>imageLoad</function> and
          <function>imageStore</function> address its faces. Multiply by six to get their bound.
        </para>
      </listitem>
      <listitem>
        <para>
          The result is signed and <varname>gl_GlobalInvocationID</varname> is unsigned. ESSL will not
          compare them until you convert one.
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
          <row><entry>imageSize</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>imageSize</entry>#newines31#</row>
          <row><entry>imageSize(gimageCubeArray, gimageBuffer)</entry>#extines31newines32#</row>
          <row><entry>imageSize(gimage1D, gimage1DArray, gimage2DRect, gimage2DMS, gimage2DMSArray)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>choosing-a-local-size</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
