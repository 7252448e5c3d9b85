<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture2D">
  <info>
    <keywordset>
      <keyword>tex2D</keyword>
      <keyword>texture lookup</keyword>
      <keyword>read a texture</keyword>
      <keyword>UV</keyword>
      <keyword>sampler2D</keyword>
      <keyword>no matching overloaded function</keyword>
      <keyword>WebGL 1</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture2D</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture2D</refname>
    <refname>texture2DProj</refname>
    <refname>texture2DLod</refname>
    <refname>texture2DProjLod</refname>
    <refpurpose>sample a 2D texture in WebGL 1 and old GLSL; replaced by texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture2D</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProj</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProj</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DLod</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjLod</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture2DProjLod</function></funcdef>
        <paramdef>sampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 2D texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            The position, from 0 to 1 on each axis. The <code>Proj</code> forms divide the first two
            components by the last, and ignore the third of a <code>vec4</code>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages texture2D.bias} shaders only.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level to read, where 0.0 is the full-size image.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texture2D</function> returns a filtered sample of a 2D texture at
      <parameter>coord</parameter>. It is the legacy form of <function>texture</function>. Before GLSL 1.30
      and ESSL 3.00, each kind of sampler had look-up functions of its own. If a compiler finds no matching
      overload although the arguments are right, the shader's <code>#version</code> is too new for it: drop
      the <code>2D</code> from the name and keep the arguments. WebGL 1 has only the old names.
    </para>
    <programlisting>texture2D(sampler, coord) = texture(sampler, coord)
texture2DProj(sampler, coord) = textureProj(sampler, coord)
texture2DLod(sampler, coord, lod) = textureLod(sampler, coord, lod)
texture2DProjLod(sampler, coord, lod) = textureProjLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Old shaders often name a sampler <function>texture</function>. After the rename, that variable
          hides the function, so rename it too.
        </para>
      </listitem>
      <listitem>
        <para>
          Where WebGL 1 refuses the <code>Lod</code> forms, enable
          <constant>GL_EXT_shader_texture_lod</constant> and call <code>texture2DLodEXT</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          In WebGL 1, a texture whose sides are not powers of two reads as black unless it clamps to its
          edges and its filter uses no mipmaps.
        </para>
      </listitem>
      <listitem>
        <para>
          In a branch that neighboring pixels take differently, a mipmapped look-up picks an unpredictable
          level. Sample before the branch.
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
          <row><entry>texture2D, texture2DProj</entry>#newin11removedin42#</row>
          <row><entry>texture2DLod (vertex), texture2DProjLod (vertex)</entry>#newin11removedin42#</row>
          <row><entry>texture2DLod (fragment), texture2DProjLod (fragment)</entry>#newin13removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture2D, texture2DProj</entry>#newines10removedines30#</row>
          <row><entry>texture2DLod (vertex), texture2DProjLod (vertex)</entry>#newines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureCube</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragColor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
