<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture2DGradARB">
  <info>
    <keywordset>
      <keyword>explicit derivatives</keyword>
      <keyword>tex2Dgrad</keyword>
      <keyword>SampleGrad</keyword>
      <keyword>gradient look-up</keyword>
      <keyword>texture in a branch</keyword>
      <keyword>mipmap seam</keyword>
      <keyword>GLSL 1.20</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture2DGradARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture2DGradARB</refname>
    <refname>texture2DProjGradARB</refname>
    <refname>texture1DGradARB</refname>
    <refname>texture1DProjGradARB</refname>
    <refname>texture3DGradARB</refname>
    <refname>texture3DProjGradARB</refname>
    <refname>textureCubeGradARB</refname>
    <refname>texture2DRectGradARB</refname>
    <refname>texture2DRectProjGradARB</refname>
    <refpurpose>sample a texture with explicit gradients, before GLSL 1.30</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DGradARB</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjGradARB</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjGradARB</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture1DGradARB</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>float <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture1DProjGradARB</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture1DProjGradARB</function></funcdef>
        <paramdef>sampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture3DGradARB</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture3DProjGradARB</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureCubeGradARB</function></funcdef>
        <paramdef>samplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec3 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DRectGradARB</function></funcdef>
        <paramdef>sampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DRectProjGradARB</function></funcdef>
        <paramdef>sampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DRectProjGradARB</function></funcdef>
        <paramdef>sampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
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
          <para>The position. The <code>Proj</code> forms divide it by its last component.</para>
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
      not from neighboring pixels. They therefore work in a vertex shader, inside any branch, and across a
      jump in the coordinates. Enable <constant>GL_ARB_shader_texture_lod</constant>. From GLSL 1.30,
      <function>textureGrad</function> and <function>textureProjGrad</function> do the same:
    </para>
    <programlisting>texture2DGradARB(sampler, P, dPdx, dPdy) = textureGrad(sampler, P, dPdx, dPdy)
texture1DGradARB(sampler, P, dPdx, dPdy) = textureGrad(sampler, P, dPdx, dPdy)
texture3DGradARB(sampler, P, dPdx, dPdy) = textureGrad(sampler, P, dPdx, dPdy)
textureCubeGradARB(sampler, P, dPdx, dPdy) = textureGrad(sampler, P, dPdx, dPdy)
texture2DRectGradARB(sampler, P, dPdx, dPdy) = textureGrad(sampler, P, dPdx, dPdy)
texture2DProjGradARB(sampler, P, dPdx, dPdy) = textureProjGrad(sampler, P, dPdx, dPdy)
texture1DProjGradARB(sampler, P, dPdx, dPdy) = textureProjGrad(sampler, P, dPdx, dPdy)
texture3DProjGradARB(sampler, P, dPdx, dPdy) = textureProjGrad(sampler, P, dPdx, dPdy)
texture2DRectProjGradARB(sampler, P, dPdx, dPdy) = textureProjGrad(sampler, P, dPdx, dPdy)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The <code>Proj</code> forms do not divide the gradients. Pass those of the position after the
          divide.
        </para>
      </listitem>
      <listitem>
        <para>
          Take the gradients before the branch. <function>dFdx</function> inside it is as undefined as the
          look-up that you are replacing.
        </para>
      </listitem>
      <listitem>
        <para>
          The <code>Rect</code> forms count position and gradients in texels, and before GLSL 1.40 also need
          <constant>GL_ARB_texture_rectangle</constant>.
        </para>
      </listitem>
      <listitem>
        <para>
          The extension also lets fragment shaders call <function>texture2DLod</function> and its relatives.
          Those take no suffix.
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
          <row><entry>texture2DGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture2DProjGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture1DGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture1DProjGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture3DGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture3DProjGradARB</entry>#extin11removedin42#</row>
          <row><entry>textureCubeGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture2DRectGradARB</entry>#extin11removedin42#</row>
          <row><entry>texture2DRectProjGradARB</entry>#extin11removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture2DGradARB</entry>#neveres#</row>
          <row><entry>texture2DProjGradARB</entry>#neveres#</row>
          <row><entry>texture1DGradARB</entry>#neveres#</row>
          <row><entry>texture1DProjGradARB</entry>#neveres#</row>
          <row><entry>texture3DGradARB</entry>#neveres#</row>
          <row><entry>texture3DProjGradARB</entry>#neveres#</row>
          <row><entry>textureCubeGradARB</entry>#neveres#</row>
          <row><entry>texture2DRectGradARB</entry>#neveres#</row>
          <row><entry>texture2DRectProjGradARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shadow2DGradARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DGradEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
