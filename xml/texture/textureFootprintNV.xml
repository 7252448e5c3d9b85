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
          <para>A code for the block of texels that each bit of the answer stands for: see the table.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coarse</parameter></term>
        <listitem>
          <para>
            True to answer for the level of lower resolution, of the two that the look-up blends, and false
            for the one of higher resolution.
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
      The result is true if the look-up needs only one level. That level is then the fine one, and the
      footprint with <parameter>coarse</parameter> true is empty.
    </para>
    <para>
      In the answer, <parameter>lod</parameter> is the level. <code>mask</code> has 64 bits, for 8×8 blocks
      or, in 3D, for 4×4×4. <code>anchor</code> and <code>offset</code> say where in the level those blocks
      lie. Its <parameter>granularity</parameter> is zero, unless the footprint was too large for the blocks
      that were asked for, and is then the code of the ones that were used.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Granularity</entry><entry>Block in 2D</entry><entry>Block in 3D</entry></row>
        </thead>
        <tbody>
          <row><entry>1</entry><entry>2×2</entry><entry>2×2×2</entry></row>
          <row><entry>2</entry><entry>4×2</entry><entry>None</entry></row>
          <row><entry>3</entry><entry>4×4</entry><entry>4×4×2</entry></row>
          <row><entry>4</entry><entry>8×4</entry><entry>None</entry></row>
          <row><entry>5</entry><entry>8×8</entry><entry>None</entry></row>
          <row><entry>6</entry><entry>16×8</entry><entry>None</entry></row>
          <row><entry>7</entry><entry>16×16</entry><entry>None</entry></row>
          <row><entry>10</entry><entry>None</entry><entry>16×16×16</entry></row>
          <row><entry>11</entry><entry>64×64</entry><entry>32×16×16</entry></row>
          <row><entry>12</entry><entry>128×64</entry><entry>32×32×16</entry></row>
          <row><entry>13</entry><entry>128×128</entry><entry>32×32×32</entry></row>
          <row><entry>14</entry><entry>256×128</entry><entry>64×32×32</entry></row>
          <row><entry>15</entry><entry>256×256</entry><entry>None</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The bits of <code>mask</code> wrap around <code>anchor</code>, so they are not a plain picture of
          8×8 blocks. The example maps a bit to its block.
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
