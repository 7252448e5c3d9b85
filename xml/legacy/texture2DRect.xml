<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture2DRect">
  <info>
    <keywordset>
      <keyword>rectangle texture</keyword>
      <keyword>unnormalized coordinates</keyword>
      <keyword>pixel coordinates</keyword>
      <keyword>texRECT</keyword>
      <keyword>non-power-of-two</keyword>
      <keyword>NPOT</keyword>
      <keyword>video frame</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture2DRect</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture2DRect</refname>
    <refname>texture2DRectProj</refname>
    <refname>shadow2DRect</refname>
    <refname>shadow2DRectProj</refname>
    <refpurpose>sample a rectangle texture by texel coordinates, before GLSL 1.40</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DRect</function></funcdef>
        <paramdef>sampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DRectProj</function></funcdef>
        <paramdef>sampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DRectProj</function></funcdef>
        <paramdef>sampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DRect</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DRectProj</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>
            A rectangle texture. For the <code>shadow</code> forms it holds depths, with comparison turned
            on.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            The position in texels, then any reference depth. The <code>Proj</code> forms divide both by the
            last component.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texture2DRect</function> returns a filtered sample of a rectangle texture, whose coordinates
      run from 0 to its width and height instead of from 0 to 1. That suits video frames and full-screen
      passes. <function>shadow2DRect</function> returns the result of a depth comparison instead. From GLSL
      1.40, <function>texture</function> and <function>textureProj</function> do the same:
    </para>
    <programlisting>texture2DRect(sampler, coord) = texture(sampler, coord)
texture2DRectProj(sampler, coord) = textureProj(sampler, coord)
shadow2DRect(sampler, coord).r == texture(sampler, coord)
shadow2DRectProj(sampler, coord).r == textureProj(sampler, coord)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The first texel's center is at (0.5, 0.5), as with <varname>gl_FragCoord</varname>. A linear
          filter at whole numbers blends four texels.
        </para>
      </listitem>
      <listitem>
        <para>
          A rectangle texture has no mipmaps and cannot repeat, so there is no bias and no <code>Lod</code>
          form.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL and Vulkan have no rectangle textures. Divide by the size and use a <code>sampler2D</code>.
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
          <row><entry>texture2DRect</entry>#extin11removedin42#</row>
          <row><entry>texture2DRectProj</entry>#extin11removedin42#</row>
          <row><entry>shadow2DRect</entry>#extin11removedin42#</row>
          <row><entry>shadow2DRectProj</entry>#extin11removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture2DRect</entry>#neveres#</row>
          <row><entry>texture2DRectProj</entry>#neveres#</row>
          <row><entry>shadow2DRect</entry>#neveres#</row>
          <row><entry>shadow2DRectProj</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2DRectGradARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
