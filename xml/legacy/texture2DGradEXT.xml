<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture2DGradEXT">
  <info>
    <keywordset>
      <keyword>explicit derivatives</keyword>
      <keyword>WebGL 1</keyword>
      <keyword>tex2Dgrad</keyword>
      <keyword>SampleGrad</keyword>
      <keyword>texture atlas</keyword>
      <keyword>mipmap seam</keyword>
      <keyword>texture in a branch</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture2DGradEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture2DGradEXT</refname>
    <refname>texture2DProjGradEXT</refname>
    <refname>textureCubeGradEXT</refname>
    <refpurpose>sample a texture with explicit gradients in WebGL 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DGradEXT</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjGradEXT</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjGradEXT</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureCubeGradEXT</function></funcdef>
        <paramdef>samplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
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
        <term><parameter>dPdx</parameter></term>
        <listitem>
          <para>The change in the position from one pixel to the next in window x.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>dPdy</parameter></term>
        <listitem>
          <para>The same in window y.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These functions return a filtered sample whose level of detail comes from the gradients that you pass,
      not from neighboring pixels. Use them inside a branch, or where the coordinates jump, as in an atlas.
      ESSL 1.00 has them with <constant>GL_EXT_shader_texture_lod</constant>. ESSL 3.00 has them under other
      names:
    </para>
    <programlisting>texture2DGradEXT(sampler, coord, dPdx, dPdy) = textureGrad(sampler, coord, dPdx, dPdy)
texture2DProjGradEXT(sampler, coord, dPdx, dPdy) = textureProjGrad(sampler, coord, dPdx, dPdy)
textureCubeGradEXT(sampler, coord, dPdx, dPdy) = textureGrad(sampler, coord, dPdx, dPdy)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <function>dFdx</function> and <function>dFdy</function> come from another extension,
          <constant>GL_OES_standard_derivatives</constant>. In WebGL 1, ask for both from JavaScript too.
        </para>
      </listitem>
      <listitem>
        <para>
          If you scale the coordinates, scale the gradients alike. The <code>Proj</code> form does not
          divide them for you.
        </para>
      </listitem>
      <listitem>
        <para>
          WebGL 2 does not offer the extension. Move to <code>#version 300 es</code> and
          <function>textureGrad</function>.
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
          <row><entry>texture2DGradEXT</entry>#never#</row>
          <row><entry>texture2DProjGradEXT</entry>#never#</row>
          <row><entry>textureCubeGradEXT</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture2DGradEXT</entry>#extines10removedines30#</row>
          <row><entry>texture2DProjGradEXT</entry>#extines10removedines30#</row>
          <row><entry>textureCubeGradEXT</entry>#extines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DLodEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DGradARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
