<?xml version="1.0" encoding="UTF-8"?>
<refentry id="image-limits">
  <info>
    <keywordset>
      <keyword>max image units</keyword>
      <keyword>storage images</keyword>
      <keyword>UAV slots</keyword>
      <keyword>image bindings</keyword>
      <keyword>image load store</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Image limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxImageUnits</refname>
    <refname>gl_MaxComputeImageUniforms</refname>
    <refname>gl_MaxFragmentImageUniforms</refname>
    <refname>gl_MaxVertexImageUniforms</refname>
    <refname>gl_MaxTessControlImageUniforms</refname>
    <refname>gl_MaxTessEvaluationImageUniforms</refname>
    <refname>gl_MaxGeometryImageUniforms</refname>
    <refname>gl_MaxCombinedImageUniforms</refname>
    <refname>gl_MaxImageSamples</refname>
    <refname>gl_MaxCombinedShaderOutputResources</refname>
    <refname>gl_MaxCombinedImageUnitsAndFragmentOutputs</refname>
    <refpurpose>the maximum numbers of image units, and of image uniforms in each stage</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxImageUnits</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxComputeImageUniforms</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentImageUniforms</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexImageUniforms</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlImageUniforms</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationImageUniforms</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryImageUniforms</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedImageUniforms</varname> <initializer>48</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxImageSamples</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedShaderOutputResources</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedImageUnitsAndFragmentOutputs</varname> <initializer>8</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of image units and of uniforms of the <code>image</code> types
      (storage images), which <function>imageLoad</function> and <function>imageStore</function> work on.
      Under GLSL 4.60 and ESSL 3.20, only fragment and compute shaders are sure to have any.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxImageUnits</varname></entry><entry>Binding points for images</entry></row>
          <row><entry><varname>gl_MaxComputeImageUniforms</varname></entry><entry>Images in a compute shader</entry></row>
          <row><entry><varname>gl_MaxFragmentImageUniforms</varname></entry><entry>Images in the fragment shader</entry></row>
          <row><entry><varname>gl_MaxVertexImageUniforms</varname></entry><entry>Images in the vertex shader</entry></row>
          <row><entry><varname>gl_MaxTessControlImageUniforms</varname></entry><entry>Images in the tessellation control shader</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationImageUniforms</varname></entry><entry>Images in the tessellation evaluation shader</entry></row>
          <row><entry><varname>gl_MaxGeometryImageUniforms</varname></entry><entry>Images in the geometry shader</entry></row>
          <row><entry><varname>gl_MaxCombinedImageUniforms</varname></entry><entry>Images in all stages together</entry></row>
          <row><entry><varname>gl_MaxImageSamples</varname></entry><entry>Samples in a multisampled image</entry></row>
          <row><entry><varname>gl_MaxCombinedShaderOutputResources</varname></entry><entry>Images, storage blocks and fragment outputs, added up</entry></row>
          <row><entry><varname>gl_MaxCombinedImageUnitsAndFragmentOutputs</varname></entry><entry>Deprecated: the forerunner of the limit above</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A zero means that a conforming device may refuse the feature outright. A vertex shader that uses
          an image can link on your machine and fail on a phone.
        </para>
      </listitem>
      <listitem>
        <para>OpenGL ES 3.1 does not guarantee images in fragment shaders either.</para>
      </listitem>
      <listitem>
        <para>
          If you only read, a sampler and <function>texelFetch</function> draw on a larger allowance.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxImageUnits</entry>#newin42#</row>
          <row><entry>gl_MaxComputeImageUniforms</entry>#newin43#</row>
          <row><entry>gl_MaxFragmentImageUniforms</entry>#newin42#</row>
          <row><entry>gl_MaxVertexImageUniforms</entry>#newin42#</row>
          <row><entry>gl_MaxTessControlImageUniforms</entry>#newin42#</row>
          <row><entry>gl_MaxTessEvaluationImageUniforms</entry>#newin42#</row>
          <row><entry>gl_MaxGeometryImageUniforms</entry>#newin42#</row>
          <row><entry>gl_MaxCombinedImageUniforms</entry>#newin42#</row>
          <row><entry>gl_MaxImageSamples</entry>#newin42#</row>
          <row><entry>gl_MaxCombinedShaderOutputResources</entry>#newin44#</row>
          <row><entry>gl_MaxCombinedImageUnitsAndFragmentOutputs</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxImageUnits</entry>#newines31#</row>
          <row><entry>gl_MaxComputeImageUniforms</entry>#newines31#</row>
          <row><entry>gl_MaxFragmentImageUniforms</entry>#newines31#</row>
          <row><entry>gl_MaxVertexImageUniforms</entry>#newines31#</row>
          <row><entry>gl_MaxTessControlImageUniforms</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessEvaluationImageUniforms</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryImageUniforms</entry>#extines31newines32#</row>
          <row><entry>gl_MaxCombinedImageUniforms</entry>#newines31#</row>
          <row><entry>gl_MaxImageSamples</entry>#neveres#</row>
          <row><entry>gl_MaxCombinedShaderOutputResources</entry>#newines31#</row>
          <row><entry>gl_MaxCombinedImageUnitsAndFragmentOutputs</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageSamples</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic-counter-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
