<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture2DArray">
  <info>
    <keywordset>
      <keyword>texture array</keyword>
      <keyword>array texture</keyword>
      <keyword>layer</keyword>
      <keyword>slice</keyword>
      <keyword>cascaded shadow map</keyword>
      <keyword>terrain splatting</keyword>
      <keyword>GLSL 1.20</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture2DArray</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture2DArray</refname>
    <refname>texture2DArrayLod</refname>
    <refname>texture1DArray</refname>
    <refname>texture1DArrayLod</refname>
    <refname>shadow2DArray</refname>
    <refname>shadow1DArray</refname>
    <refname>shadow1DArrayLod</refname>
    <refpurpose>sample one layer of an array texture, before GLSL 1.30</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DArray</function></funcdef>
        <paramdef>sampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2DArrayLod</function></funcdef>
        <paramdef>sampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture1DArray</function></funcdef>
        <paramdef>sampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture1DArrayLod</function></funcdef>
        <paramdef>sampler1DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DArray</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DArray</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DArrayLod</function></funcdef>
        <paramdef>sampler1DArrayShadow <parameter>sampler</parameter></paramdef>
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
          <para>
            An array texture. For the <code>shadow</code> forms it holds depths, with comparison turned on.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>The position, then the layer, then any reference depth.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the level of detail. {catalog:stages texture2DArray.bias} shaders only.</para>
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
      <function>texture2DArray</function> returns a filtered sample from one layer of an array texture. The
      layer is the coordinate after the position, rounded to the nearest whole number and clamped to those
      that exist. The <code>Lod</code> forms take the level of detail, and the <code>shadow</code> forms
      return the result of a depth comparison. Enable <constant>GL_EXT_texture_array</constant>. From GLSL
      1.30, <function>texture</function> and <function>textureLod</function> do the same:
    </para>
    <programlisting>texture2DArray(sampler, coord) = texture(sampler, coord)
texture1DArray(sampler, coord) = texture(sampler, coord)
texture2DArrayLod(sampler, coord, lod) = textureLod(sampler, coord, lod)
texture1DArrayLod(sampler, coord, lod) = textureLod(sampler, coord, lod)
texture2DArray(sampler, coord, bias) = texture(sampler, coord, bias)
texture1DArray(sampler, coord, bias) = texture(sampler, coord, bias)
shadow2DArray(sampler, coord).r == texture(sampler, coord)
shadow1DArray(sampler, coord).r == texture(sampler, coord)
shadow1DArrayLod(sampler, coord, lod).r == textureLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The layer counts 0, 1, 2 and so on. It does not run from 0 to 1 as the third coordinate of a 3D
          texture does.
        </para>
      </listitem>
      <listitem>
        <para>
          Layers are never blended. To fade between two, sample both and <function>mix</function> them.
        </para>
      </listitem>
      <listitem>
        <para><function>shadow2DArray</function> takes no bias and has no <code>Lod</code> form.</para>
      </listitem>
      <listitem>
        <para>
          The extension's text keeps the <code>Lod</code> forms to vertex shaders, and
          <constant>GL_EXT_gpu_shader4</constant> lifts that rule.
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
          <row><entry>texture2DArray</entry>#extin11removedin42#</row>
          <row><entry>texture2DArrayLod</entry>#extin11removedin42#</row>
          <row><entry>texture1DArray</entry>#extin11removedin42#</row>
          <row><entry>texture1DArrayLod</entry>#extin11removedin42#</row>
          <row><entry>shadow2DArray</entry>#extin11removedin42#</row>
          <row><entry>shadow1DArray</entry>#extin11removedin42#</row>
          <row><entry>shadow1DArrayLod</entry>#extin11removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture2DArray</entry>#neveres#</row>
          <row><entry>texture2DArrayLod</entry>#neveres#</row>
          <row><entry>texture1DArray</entry>#neveres#</row>
          <row><entry>texture1DArrayLod</entry>#neveres#</row>
          <row><entry>shadow2DArray</entry>#neveres#</row>
          <row><entry>shadow1DArray</entry>#neveres#</row>
          <row><entry>shadow1DArrayLod</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture3D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shadow2D</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
