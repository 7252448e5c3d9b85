<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureFootprintNV">
  <info>
    <keywordset>
      <keyword>sampler feedback</keyword>
      <keyword>texture-space shading</keyword>
      <keyword>texture streaming</keyword>
      <keyword>gl_TextureFootprint2DNV</keyword>
      <keyword>gl_TextureFootprint3DNV</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureFootprintNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureFootprintNV</refname>
    <refname>textureFootprintClampNV</refname>
    <refname>textureFootprintLodNV</refname>
    <refname>textureFootprintGradNV</refname>
    <refname>textureFootprintGradClampNV</refname>
    <refpurpose>which texels a look-up would read, without reading them</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>textureFootprintNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
        <paramdef>float <parameter>bias</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintNV</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint3DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintNV</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint3DNV <parameter>footprint</parameter></paramdef>
        <paramdef>float <parameter>bias</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>textureFootprintClampNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintClampNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
        <paramdef>float <parameter>bias</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintClampNV</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint3DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintClampNV</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint3DNV <parameter>footprint</parameter></paramdef>
        <paramdef>float <parameter>bias</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>textureFootprintLodNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>textureFootprintLodNV</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint3DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>textureFootprintGradNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>textureFootprintGradClampNV</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
        <paramdef>float <parameter>lodClamp</parameter></paramdef>
        <paramdef>int <parameter>granularity</parameter></paramdef>
        <paramdef>bool <parameter>coarse</parameter></paramdef>
        <paramdef>out gl_TextureFootprint2DNV <parameter>footprint</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>The texture. It must clamp to its edge.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The coordinates of the look-up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>Its level of detail.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lodClamp</parameter></term>
        <listitem>
          <para>The lowest level of detail that it may use.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdx</parameter></term>
        <term><parameter>dPdy</parameter></term>
        <listitem>
          <para>The derivatives of <parameter>P</parameter> across the screen.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>granularity</parameter></term>
        <listitem>
          <para>
            A code for the block of texels that each bit of the answer stands for. In 2D, 1 is 2×2, 3 is 4×4,
            5 is 8×8, 7 is 16×16, and 15 is 256×256.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coarse</parameter></term>
        <listitem>
          <para>
            Whether to answer for the smaller of the two levels that the look-up blends, or for the larger.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>footprint</parameter></term>
        <listitem>
          <para>Receives the answer.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Is added to the level of detail.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      Each of these goes through the addressing of a look-up, and reports the texels that the filter would
      touch. They stand for <function>texture</function>, <function>textureClampARB</function>,
      <function>textureLod</function>, <function>textureGrad</function> and
      <function>textureGradClampARB</function>. A first pass can so mark what is seen of a texture, and a
      second shade or load only that.
    </para>
    <para>
      The result is true if the look-up needs only one level. If it is false, ask again with the other value
      of <parameter>coarse</parameter>.
    </para>
    <para>
      In the answer, <parameter>lod</parameter> is the level. <code>mask</code> has 64 bits, for 8×8 blocks
      or, in 3D, for 4×4×4. <code>anchor</code> and <code>offset</code> say where in the level those blocks
      lie. Its <parameter>granularity</parameter> is zero, unless the footprint was too large for the blocks
      that were asked for, and is then the code of the ones that were used.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bits of <code>mask</code> wrap around <code>anchor</code>, so they are not a plain picture of
          8×8 blocks. The specification of Vulkan or OpenGL gives the mapping.
        </para>
      </listitem>
      <listitem>
        <para>
          The extension declares them for <code>gsampler2D</code> and <code>gsampler3D</code>, but glslang
          takes only float samplers.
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
          <row><entry>textureFootprintNV</entry>#extin45#</row>
          <row><entry>textureFootprintClampNV</entry>#extin45#</row>
          <row><entry>textureFootprintLodNV</entry>#extin45#</row>
          <row><entry>textureFootprintGradNV</entry>#extin45#</row>
          <row><entry>textureFootprintGradClampNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureFootprintNV</entry>#extines32#</row>
          <row><entry>textureFootprintClampNV</entry>#extines32#</row>
          <row><entry>textureFootprintLodNV</entry>#extines32#</row>
          <row><entry>textureFootprintGradNV</entry>#extines32#</row>
          <row><entry>textureFootprintGradClampNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureARB</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
