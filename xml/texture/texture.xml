<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture">
  <info>
    <keywordset>
      <keyword>texture sampling</keyword>
      <keyword>texture lookup</keyword>
      <keyword>Sample</keyword>
      <keyword>tex2D</keyword>
      <keyword>bilinear filtering</keyword>
      <keyword>trilinear filtering</keyword>
      <keyword>UV coordinates</keyword>
      <keyword>shadow map</keyword>
      <keyword>SampleCmp</keyword>
      <keyword>mip bias</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture</refname>
    <refpurpose>sample a texture with filtering and automatic mipmap selection</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>compare</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>texture</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>texture</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>
            The texture, with its filter and wrap settings. Its prefix sets the result: <code>vec4</code>
            for <code>sampler2D</code>, <code>ivec4</code> for <code>isampler2D</code>, <code>uvec4</code>
            for <code>usampler2D</code>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            Where to sample. A layer and a reference depth follow the position when the sampler needs them;
            see the table.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>
            Shifts the mip level: 1.0 is one level blurrier, and negative values sharpen.
            {catalog:stages texture.bias} shaders only.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>compare</parameter></term>
        <listitem>
          <para>
            The reference depth for a cube array shadow sampler, whose <parameter>P</parameter> is already
            full.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texture</function> samples a texture: it returns the filtered value of the texels around
      <parameter>P</parameter>. Coordinates run from 0 to 1 across the image, whatever its size, and the
      sampler's wrap mode decides what lies beyond. In a fragment shader the GPU compares
      <parameter>P</parameter> with its value in the neighboring pixels to pick a mip level. Other stages have
      no neighbors, unless <constant>GL_KHR_compute_shader_derivatives</constant> gives them some, and start
      from the base level.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Sampler</entry><entry>What <parameter>P</parameter> holds</entry></row>
        </thead>
        <tbody>
          <row><entry>1D, 2D, 3D</entry><entry>The position, from 0 to 1</entry></row>
          <row><entry><code>sampler2DRect</code></entry><entry>The position in texels</entry></row>
          <row><entry>Cube</entry><entry>A direction from the center, of any length but zero</entry></row>
          <row><entry>Array</entry><entry>The position, then the layer: a whole number from 0, rounded and clamped, never blended</entry></row>
          <row><entry>Shadow</entry><entry>The above, then the reference depth. <code>sampler1DShadow</code> skips <code>P.y</code></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      A shadow sampler does not return depth. It tests the reference against the stored depth and returns
      1.0 for a pass and 0.0 for a failure. With a linear filter, the results of nearby texels are usually
      blended, which softens the edge.
    </para>
    <para>
      Here it is from <function>texelFetch</function>, for a <code>sampler2D</code> that filters trilinearly
      and clamps to its edge. The level of detail is about the base-2 logarithm of the number of texels that
      a pixel spans. A GPU rounds the weights, and takes more samples if anisotropic filtering is on.
    </para>
    <programlisting>vec4 bilinear(sampler2D sampler, vec2 P, int level) {
    ivec2 size = textureSize(sampler, level);
    vec2 at = P * vec2(size) - 0.5;  // texel centers are now whole numbers
    ivec2 low = clamp(ivec2(floor(at)), ivec2(0), size - 1);
    ivec2 high = clamp(ivec2(floor(at)) + 1, ivec2(0), size - 1);
    vec4 lowRow = mix(texelFetch(sampler, low, level),
                      texelFetch(sampler, ivec2(high.x, low.y), level), fract(at.x));
    vec4 highRow = mix(texelFetch(sampler, ivec2(low.x, high.y), level),
                       texelFetch(sampler, high, level), fract(at.x));
    return mix(lowRow, highRow, fract(at.y));
}

vec4 texture(sampler2D sampler, vec2 P, float bias) {
    float wanted = textureQueryLod(sampler, P).y + bias;
    float lod = clamp(wanted, 0.0, float(textureQueryLevels(sampler) - 1));
    return mix(bilinear(sampler, P, int(lod)), bilinear(sampler, P, int(ceil(lod))), fract(lod));
}</programlisting>
    <para>Without a <parameter>bias</parameter>, and with none on the sampler, that comes to:</para>
    <programlisting>texture(sampler2D sampler, vec2 P) =
    textureLod(sampler, P, textureQueryLod(sampler, P).y)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Inside a branch or loop that neighboring pixels take differently, or after some of them have run
          <code>discard</code>, the mip level is undefined. Sample before the branch, or use
          <function>textureGrad</function> or <function>textureLod</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          A texture that is all black in OpenGL or WebGL is often incomplete: the default minification
          filter needs mipmaps. Generate them, or set the filter to <constant>GL_LINEAR</constant>. Integer
          textures need a nearest filter.
        </para>
      </listitem>
      <listitem>
        <para>
          The sampler's type must suit the texture. Reading an integer format through
          <code>sampler2D</code>, or a depth texture whose comparison mode disagrees with the sampler type,
          gives undefined values and no compile error.
        </para>
      </listitem>
      <listitem>
        <para>
          Texel centers lie half a texel in from the grid lines. Coordinate 0.0 is the image's outer edge,
          where a repeating texture blends with its opposite side.
        </para>
      </listitem>
      <listitem>
        <para>
          In ESSL the result has the sampler's precision, and <code>sampler2D</code> defaults to
          <code>lowp</code>. Declare it <code>highp</code> for depth or float data. Of the core's other
          samplers only <code>samplerCube</code> has a default; the rest do not compile until you give them a
          precision.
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
          <row><entry>texture</entry>#newin13#</row>
          <row><entry>texture(gsamplerCubeArray, samplerCubeArrayShadow)</entry>#newin40#</row>
          <row><entry>texture(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture</entry>#newines30#</row>
          <row><entry>texture(gsamplerCubeArray, samplerCubeArrayShadow)</entry>#extines31newines32#</row>
          <row><entry>texture(gsampler1D, sampler1DShadow, gsampler1DArray, sampler1DArrayShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGather</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
