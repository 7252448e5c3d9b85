<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureClampARB">
  <info>
    <keywordset>
      <keyword>LOD clamp</keyword>
      <keyword>minimum LOD</keyword>
      <keyword>MinLod</keyword>
      <keyword>min_lod_clamp</keyword>
      <keyword>texture streaming</keyword>
      <keyword>mip fade-in</keyword>
      <keyword>Sample with clamp</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureClampARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureClampARB</refname>
    <refname>textureOffsetClampARB</refname>
    <refpurpose>sample a texture no finer than a given mipmap level</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsamplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureClampARB</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureClampARB</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureClampARB</function></funcdef>
        <paramdef>samplerCubeShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureClampARB</function></funcdef>
        <paramdef>gsamplerCubeArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureClampARB</function></funcdef>
        <paramdef>samplerCubeArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>compare</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffsetClampARB</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffsetClampARB</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffsetClampARB</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffsetClampARB</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffsetClampARB</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffsetClampARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffsetClampARB</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>const int <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureOffsetClampARB</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureOffsetClampARB</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>const ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture, with its filter and wrap settings.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The position, followed by any layer and reference depth, as for <function>texture</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lodClamp</parameter></term>
        <listitem>
          <para>The lowest level of detail to use: 2.0 keeps the look-up out of levels 0 and 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the level of detail. {catalog:stages textureClampARB.bias} shaders only.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>compare</parameter></term>
        <listitem>
          <para>The reference depth for a <code>samplerCubeArrayShadow</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>A shift in whole texels, as a constant expression.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureClampARB</function> returns a filtered sample as <function>texture</function> does,
      but with a level of detail of at least <parameter>lodClamp</parameter>. Use it to stay out of fine
      levels that have not been loaded, and lower the clamp gradually to fade them in. The texture need not
      be sparse. <function>textureOffsetClampARB</function> is the same for
      <function>textureOffset</function>.
    </para>
    <para>For a 2D sampler that has no bias of its own and no anisotropic filter:</para>
    <programlisting>textureClampARB(sampler2D sampler, vec2 P, float lodClamp) =
    textureLod(sampler, P, max(textureQueryLod(sampler, P).y, lodClamp))
textureClampARB(sampler2D sampler, vec2 P, float lodClamp, float bias) =
    textureLod(sampler, P, max(textureQueryLod(sampler, P).y + bias, lodClamp))
textureOffsetClampARB(sampler2D sampler, vec2 P, ivec2 offset, float lodClamp) =
    textureLodOffset(sampler, P, max(textureQueryLod(sampler, P).y, lodClamp), offset)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A clamp of 1.5 still reads level 1, blended with level 2. Keep it at or above the finest level
          that is loaded.
        </para>
      </listitem>
      <listitem>
        <para>
          It cannot make a look-up sharper. If the sampler's own minimum level of detail is higher, that one
          counts.
        </para>
      </listitem>
      <listitem>
        <para>
          As with <function>texture</function>, the level is undefined in a branch that neighboring pixels
          take differently. Use <function>textureGradClampARB</function> there.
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
          <row><entry>textureClampARB</entry>#extin45#</row>
          <row><entry>textureOffsetClampARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureClampARB</entry>#neveres#</row>
          <row><entry>textureOffsetClampARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGradClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
