<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture-limits">
  <info>
    <keywordset>
      <keyword>max textures</keyword>
      <keyword>max samplers</keyword>
      <keyword>texture units</keyword>
      <keyword>texture slots</keyword>
      <keyword>too many samplers</keyword>
      <keyword>offset range</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Texture limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxTextureImageUnits</refname>
    <refname>gl_MaxVertexTextureImageUnits</refname>
    <refname>gl_MaxTessControlTextureImageUnits</refname>
    <refname>gl_MaxTessEvaluationTextureImageUnits</refname>
    <refname>gl_MaxGeometryTextureImageUnits</refname>
    <refname>gl_MaxComputeTextureImageUnits</refname>
    <refname>gl_MaxCombinedTextureImageUnits</refname>
    <refname>gl_MinProgramTexelOffset</refname>
    <refname>gl_MaxProgramTexelOffset</refname>
    <refpurpose>the maximum number of samplers in each stage, and the range of texel offsets</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTextureImageUnits</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexTextureImageUnits</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlTextureImageUnits</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationTextureImageUnits</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryTextureImageUnits</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxComputeTextureImageUnits</varname> <initializer>16</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedTextureImageUnits</varname> <initializer>96</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MinProgramTexelOffset</varname> <initializer>-8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxProgramTexelOffset</varname> <initializer>7</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of textures that shaders can sample, and the range of texel
      offsets. A "texture image unit" is a binding point for a sampler, and has nothing to do with the
      <code>image</code> types. Each stage has its own allowance, and the program as a whole has another. The
      figures are what GLSL 4.60 and ESSL 3.20 guarantee, and a device may go further from zero.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxTextureImageUnits</varname></entry><entry>Samplers in the fragment shader</entry></row>
          <row><entry><varname>gl_MaxVertexTextureImageUnits</varname></entry><entry>Samplers in the vertex shader</entry></row>
          <row><entry><varname>gl_MaxTessControlTextureImageUnits</varname></entry><entry>Samplers in the tessellation control shader</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationTextureImageUnits</varname></entry><entry>Samplers in the tessellation evaluation shader</entry></row>
          <row><entry><varname>gl_MaxGeometryTextureImageUnits</varname></entry><entry>Samplers in the geometry shader</entry></row>
          <row><entry><varname>gl_MaxComputeTextureImageUnits</varname></entry><entry>Samplers in a compute shader</entry></row>
          <row><entry><varname>gl_MaxCombinedTextureImageUnits</varname></entry><entry>Samplers in all stages together</entry></row>
          <row><entry><varname>gl_MinProgramTexelOffset</varname></entry><entry>The most negative offset for <function>textureOffset</function> and its relatives</entry></row>
          <row><entry><varname>gl_MaxProgramTexelOffset</varname></entry><entry>The most positive such offset</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Each element of an array of samplers counts. An array texture counts once, however many layers it
          has.
        </para>
      </listitem>
      <listitem>
        <para>A unit that two stages use counts twice toward the combined limit.</para>
      </listitem>
      <listitem>
        <para>
          WebGL 1 guarantees 8 samplers in the fragment shader, and none in the vertex shader. WebGL 2
          guarantees 16 in each, and 32 in all.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_MaxTextureUnits</varname> is a different, much smaller limit of the fixed-function
          pipeline.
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
          <row><entry>gl_MaxTextureImageUnits</entry>#newin11#</row>
          <row><entry>gl_MaxVertexTextureImageUnits</entry>#newin11#</row>
          <row><entry>gl_MaxTessControlTextureImageUnits</entry>#newin40#</row>
          <row><entry>gl_MaxTessEvaluationTextureImageUnits</entry>#newin40#</row>
          <row><entry>gl_MaxGeometryTextureImageUnits</entry>#newin15#</row>
          <row><entry>gl_MaxComputeTextureImageUnits</entry>#newin43#</row>
          <row><entry>gl_MaxCombinedTextureImageUnits</entry>#newin11#</row>
          <row><entry>gl_MinProgramTexelOffset</entry>#newin42#</row>
          <row><entry>gl_MaxProgramTexelOffset</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxTextureImageUnits</entry>#newines10#</row>
          <row><entry>gl_MaxVertexTextureImageUnits</entry>#newines10#</row>
          <row><entry>gl_MaxTessControlTextureImageUnits</entry>#extines31newines32#</row>
          <row><entry>gl_MaxTessEvaluationTextureImageUnits</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryTextureImageUnits</entry>#extines31newines32#</row>
          <row><entry>gl_MaxComputeTextureImageUnits</entry>#newines31#</row>
          <row><entry>gl_MaxCombinedTextureImageUnits</entry>#newines10#</row>
          <row><entry>gl_MinProgramTexelOffset</entry>#newines30#</row>
          <row><entry>gl_MaxProgramTexelOffset</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetchOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>image-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
