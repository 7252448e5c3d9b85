<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureGather">
  <info>
    <keywordset>
      <keyword>gather4</keyword>
      <keyword>Gather</keyword>
      <keyword>GatherRed</keyword>
      <keyword>GatherCmp</keyword>
      <keyword>fetch4</keyword>
      <keyword>2x2 texels</keyword>
      <keyword>PCF</keyword>
      <keyword>hierarchical Z</keyword>
      <keyword>custom filter</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureGather</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureGather</refname>
    <refpurpose>fetch one channel of the four texels that bilinear filtering would blend</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureGather</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGather</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGather</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGather</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGather</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGather</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGather</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGather</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGather</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGather</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 2D, rectangle or cube texture, or an array or shadow form of one.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The position, followed by the layer for an array. The four nearest texels are read.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>comp</parameter></term>
        <listitem>
          <para>
            The channel, as a constant expression: 0 for red (the default), 1 for green, 2 for blue, 3 for
            alpha.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>refZ</parameter></term>
        <listitem>
          <para>
            The depth that a shadow sampler tests each of the four texels against. Each result is 0.0 or
            1.0.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureGather</function> returns one channel of each of the four texels that a bilinear
      filter would blend at <parameter>P</parameter>, unblended, as one vector. Use it to write your own
      filter, to reduce a depth buffer by minimum or maximum, or to take four shadow tests at once.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Result</entry><entry>Column</entry><entry>Row</entry></row>
        </thead>
        <tbody>
          <row><entry><code>.x</code></entry><entry>Lower</entry><entry>Higher</entry></row>
          <row><entry><code>.y</code></entry><entry>Higher</entry><entry>Higher</entry></row>
          <row><entry><code>.z</code></entry><entry>Higher</entry><entry>Lower</entry></row>
          <row><entry><code>.w</code></entry><entry>Lower</entry><entry>Lower</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      The wrap mode and the texture's swizzle apply; the filter mode does not. Here it is from
      <function>texelFetch</function>, for a <code>sampler2D</code> that clamps to its edge:
    </para>
    <programlisting>vec4 textureGather(sampler2D sampler, vec2 P, const int comp) {
    ivec2 size = textureSize(sampler, 0);
    ivec2 first = ivec2(floor(P * vec2(size) - 0.5));
    ivec2 low = clamp(first, ivec2(0), size - 1), high = clamp(first + 1, ivec2(0), size - 1);
    return vec4(texelFetch(sampler, ivec2(low.x, high.y), 0)[comp],
                texelFetch(sampler, high, 0)[comp],
                texelFetch(sampler, ivec2(high.x, low.y), 0)[comp],
                texelFetch(sampler, low, 0)[comp]);
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The order goes round the block, not row by row. Swizzle with <code>.wzxy</code> for the order in
          which the texels are stored.
        </para>
      </listitem>
      <listitem>
        <para>
          Without <constant>GL_AMD_texture_gather_bias_lod</constant>, only the base mip level can be
          gathered. To work on another, bind a view that starts there.
        </para>
      </listitem>
      <listitem>
        <para>
          Aim at the corner that the four texels share. At a texel's center, a tiny rounding error flips the
          choice between two blocks, and weights that you compute with <function>fract</function> may belong
          to the other one.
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
          <row><entry>textureGather</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureGather</entry>#newines31#</row>
          <row><entry>textureGather(gsamplerCubeArray, samplerCubeArrayShadow)</entry>#extines31newines32#</row>
          <row><entry>textureGather(gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGatherOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGatherOffsets</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
