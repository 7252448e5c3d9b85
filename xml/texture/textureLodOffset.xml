<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureLodOffset">
  <info>
    <keywordset>
      <keyword>explicit LOD</keyword>
      <keyword>level of detail</keyword>
      <keyword>neighbor texel</keyword>
      <keyword>blur kernel</keyword>
      <keyword>bloom</keyword>
      <keyword>downsample</keyword>
      <keyword>mip pyramid</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureLodOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureLodOffset</refname>
    <refpurpose>sample a chosen mipmap level, shifted by a fixed number of texels</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureLodOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureLodOffset</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLodOffset</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLodOffset</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>ivec3 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLodOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureLodOffset</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureLodOffset</function></funcdef>
        <paramdef>gsampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureLodOffset</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 1D, 2D, 3D or array texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The center of the kernel, with any layer and reference depth as for
            <function>texture</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level, where 0.0 is the base.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            A constant step in texels of that level, between <varname>gl_MinProgramTexelOffset</varname> and
            <varname>gl_MaxProgramTexelOffset</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureLodOffset</function> returns a filtered sample at <parameter>P</parameter>, shifted by
      <parameter>offset</parameter> texels, from the explicit level of detail <parameter>lod</parameter>. It
      needs no derivatives, so it suits compute shaders, vertex shaders and divergent loops. The step scales
      with the level, so one kernel serves every level of a bloom or blur pyramid. Unlike
      <function>texelFetchOffset</function>, it obeys the wrap mode at the edges.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a filter that blends mip levels, a fractional <parameter>lod</parameter> applies the offset in
          two levels whose texels differ in size, and so blends samples from two different places. Keep it
          whole for an exact kernel.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>sampler2DArrayShadow</code> needs <constant>GL_EXT_texture_shadow_lod</constant>. Without
          it, <function>textureGradOffset</function> with zero gradients stands in, but only for level 0.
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
          <row><entry>textureLodOffset</entry>#newin13#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureLodOffset</entry>#newines30#</row>
          <row><entry>textureLodOffset(gsampler1D, sampler1DShadow, gsampler1DArray, sampler1DArrayShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGradOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetchOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
