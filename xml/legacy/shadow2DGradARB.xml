<?xml version="1.0" encoding="UTF-8"?>
<refentry id="shadow2DGradARB">
  <info>
    <keywordset>
      <keyword>shadow map</keyword>
      <keyword>depth comparison</keyword>
      <keyword>explicit derivatives</keyword>
      <keyword>PCF</keyword>
      <keyword>shadow look-up in a branch</keyword>
      <keyword>GLSL 1.20</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>shadow2DGradARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>shadow2DGradARB</refname>
    <refname>shadow2DProjGradARB</refname>
    <refname>shadow1DGradARB</refname>
    <refname>shadow1DProjGradARB</refname>
    <refname>shadow2DRectGradARB</refname>
    <refname>shadow2DRectProjGradARB</refname>
    <refpurpose>compare with a depth texture, with explicit gradients, before GLSL 1.30</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DGradARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DProjGradARB</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DGradARB</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DProjGradARB</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>dPdx</parameter></paramdef>
        <paramdef>float <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DRectGradARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdx</parameter></paramdef>
        <paramdef>vec2 <parameter>dPdy</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DRectProjGradARB</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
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
          <para>A depth texture with comparison turned on.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            The position, with the reference depth in <code>P.z</code>. The <code>Proj</code> forms divide
            both by <code>P.w</code>.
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
      These functions compare a reference depth with a depth texture, and return 1.0 where the test passes
      and 0.0 where it fails. Filtering may blend the two. The level of detail comes from your gradients, so
      they work in a vertex shader and inside any branch. Enable
      <constant>GL_ARB_shader_texture_lod</constant>. The modern names return a <code>float</code> where
      these return a <code>vec4</code>:
    </para>
    <programlisting>shadow2DGradARB(sampler, P, dPdx, dPdy).r == textureGrad(sampler, P, dPdx, dPdy)
shadow1DGradARB(sampler, P, dPdx, dPdy).r == textureGrad(sampler, P, dPdx, dPdy)
shadow2DRectGradARB(sampler, P, dPdx, dPdy).r == textureGrad(sampler, P, dPdx, dPdy)
shadow2DProjGradARB(sampler, P, dPdx, dPdy).r == textureProjGrad(sampler, P, dPdx, dPdy)
shadow1DProjGradARB(sampler, P, dPdx, dPdy).r == textureProjGrad(sampler, P, dPdx, dPdy)
shadow2DRectProjGradARB(sampler, P, dPdx, dPdy).r == textureProjGrad(sampler, P, dPdx, dPdy)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The 1D forms skip <code>P.y</code>. The reference depth is always the third component.</para>
      </listitem>
      <listitem>
        <para>The gradients are of the position alone, after any divide.</para>
      </listitem>
      <listitem>
        <para>
          Red holds the answer unless <constant>GL_DEPTH_TEXTURE_MODE</constant> is
          <constant>GL_ALPHA</constant>.
        </para>
      </listitem>
      <listitem>
        <para>
          The <code>Rect</code> forms count in texels, and before GLSL 1.40 also need
          <constant>GL_ARB_texture_rectangle</constant>.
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
          <row><entry>shadow2DGradARB</entry>#extin11removedin42#</row>
          <row><entry>shadow2DProjGradARB</entry>#extin11removedin42#</row>
          <row><entry>shadow1DGradARB</entry>#extin11removedin42#</row>
          <row><entry>shadow1DProjGradARB</entry>#extin11removedin42#</row>
          <row><entry>shadow2DRectGradARB</entry>#extin11removedin42#</row>
          <row><entry>shadow2DRectProjGradARB</entry>#extin11removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>shadow2DGradARB</entry>#neveres#</row>
          <row><entry>shadow2DProjGradARB</entry>#neveres#</row>
          <row><entry>shadow1DGradARB</entry>#neveres#</row>
          <row><entry>shadow1DProjGradARB</entry>#neveres#</row>
          <row><entry>shadow2DRectGradARB</entry>#neveres#</row>
          <row><entry>shadow2DRectProjGradARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DGradARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shadow2D</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
