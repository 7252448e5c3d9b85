<?xml version="1.0" encoding="UTF-8"?>
<refentry id="texture3D">
  <info>
    <keywordset>
      <keyword>tex3D</keyword>
      <keyword>volume texture</keyword>
      <keyword>volume rendering</keyword>
      <keyword>3D LUT</keyword>
      <keyword>color grading</keyword>
      <keyword>voxel</keyword>
      <keyword>sampler3D</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>texture3D</refentrytitle></refmeta>
  <refnamediv>
    <refname>texture3D</refname>
    <refname>texture3DProj</refname>
    <refname>texture3DLod</refname>
    <refname>texture3DProjLod</refname>
    <refpurpose>sample a volume texture in old GLSL; replaced by texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>texture3D</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture3DProj</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture3DLod</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>texture3DProjLod</function></funcdef>
        <paramdef>sampler3D <parameter>sampler</parameter></paramdef>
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
          <para>A 3D texture.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            A point in the unit cube. The <code>Proj</code> forms take a fourth component and divide the
            other three by it.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages texture3D.bias} shaders only.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>An explicit mip level.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>texture3D</function> and its variants return a filtered sample of a 3D, or volume, texture:
      noise, smoke, a medical scan or a color-grading table. A linear filter blends eight texels, across
      slices as well as within them. Modern GLSL takes the dimension from the sampler's type, so the names
      lose their <code>3D</code>:
    </para>
    <programlisting>texture3D(sampler, coord) = texture(sampler, coord)
texture3DProj(sampler, coord) = textureProj(sampler, coord)
texture3DLod(sampler, coord, lod) = textureLod(sampler, coord, lod)
texture3DProjLod(sampler, coord, lod) = textureProjLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          OpenGL ES 2.0 needs <constant>GL_OES_texture_3D</constant>, and WebGL 1 does not offer it. There,
          lay the slices out in a 2D texture and <function>mix</function> two of them.
        </para>
      </listitem>
      <listitem>
        <para>
          The third coordinate runs from 0 to 1 like the others. It is not a slice number, as an array
          texture's layer is.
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
          <row><entry>texture3D, texture3DProj</entry>#newin11removedin42#</row>
          <row><entry>texture3DLod (vertex), texture3DProjLod (vertex)</entry>#newin11removedin42#</row>
          <row><entry>texture3DLod (fragment), texture3DProjLod (fragment)</entry>#newin13removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>texture3D, texture3DProj</entry>#extines10removedines30#</row>
          <row><entry>texture3DLod (vertex), texture3DProjLod (vertex)</entry>#extines10removedines30#</row>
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
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
