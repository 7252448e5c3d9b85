<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture2DLodEXT">
  <info>
    <keywordset>
      <keyword>explicit LOD</keyword>
      <keyword>mip level</keyword>
      <keyword>WebGL 1</keyword>
      <keyword>tex2Dlod</keyword>
      <keyword>SampleLevel</keyword>
      <keyword>prefiltered environment map</keyword>
      <keyword>roughness</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture2DLodEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture2DLodEXT</refname>
    <refname>texture2DProjLodEXT</refname>
    <refname>textureCubeLodEXT</refname>
    <refpurpose>sample a chosen mipmap level in a WebGL 1 fragment shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DLodEXT</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjLodEXT</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjLodEXT</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureCubeLodEXT</function></funcdef>
        <paramdef>samplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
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
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            The position, or a direction for a cube map. The <code>Proj</code> form divides it by its last
            component.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The level of detail: 0.0 is the base level, and each step halves the resolution.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return a filtered sample at the level of detail that you pass. They make up for
      <function>texture2DLod</function>, which a fragment shader of ESSL 1.00 may not call. The usual reason
      is a reflection map whose levels are blurred by roughness. Enable
      <constant>GL_EXT_shader_texture_lod</constant>. ESSL 3.00 has them under other names:
    </para>
    <programlisting>texture2DLodEXT(sampler, coord, lod) = textureLod(sampler, coord, lod)
texture2DProjLodEXT(sampler, coord, lod) = textureProjLod(sampler, coord, lod)
textureCubeLodEXT(sampler, coord, lod) = textureLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In WebGL 1, call <code>getExtension("EXT_shader_texture_lod")</code> before you compile. WebGL 2
          does not offer the extension, even to an ESSL 1.00 shader.
        </para>
      </listitem>
      <listitem>
        <para>A vertex shader uses the names without <code>EXT</code>.</para>
      </listitem>
      <listitem>
        <para>
          The texture needs mipmaps and a filter that uses them. In WebGL 1 its sides must then be powers of
          two.
        </para>
      </listitem>
      <listitem>
        <para>
          The extension leaves the result undefined under anisotropic filtering. Use
          <function>texture2DGradEXT</function> there.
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
          <row><entry>texture2DLodEXT</entry>#never#</row>
          <row><entry>texture2DProjLodEXT</entry>#never#</row>
          <row><entry>textureCubeLodEXT</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture2DLodEXT</entry>#extines10removedines30#</row>
          <row><entry>texture2DProjLodEXT</entry>#extines10removedines30#</row>
          <row><entry>textureCubeLodEXT</entry>#extines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DGradEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureCube</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
