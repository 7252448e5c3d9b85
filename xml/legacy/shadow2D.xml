<?xml version="1.0" encoding="UTF-8"?>
<refentry id="shadow2D">
  <info>
    <keywordset>
      <keyword>shadow mapping</keyword>
      <keyword>depth comparison</keyword>
      <keyword>sampler2DShadow</keyword>
      <keyword>hardware PCF</keyword>
      <keyword>shadow lookup</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>shadow2D</refentrytitle></refmeta>
  <refnamediv>
    <refname>shadow2D</refname>
    <refname>shadow2DProj</refname>
    <refname>shadow2DLod</refname>
    <refname>shadow2DProjLod</refname>
    <refpurpose>compare a depth with a 2D shadow map in old GLSL; replaced by texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow2D</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DProj</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DLod</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>shadow2DProjLod</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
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
          <para>A depth texture with comparison turned on.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            The position in the map, then the depth to test. The <code>Proj</code> forms divide all three by
            a fourth component.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Shifts the mip level, and not the depth. {catalog:stages shadow2D.bias} shaders only.</para>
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
      <function>shadow2D</function> and its variants compare a reference depth with a 2D depth texture, and
      return 1.0 where it passes the sampler's comparison and 0.0 where it fails. Filtering may blend the
      two. The modern names take the same arguments, but return a <code>float</code> where these return a
      <code>vec4</code>.
    </para>
    <programlisting>shadow2D(sampler, coord).r == texture(sampler, coord)
shadow2DProj(sampler, coord).r == textureProj(sampler, coord)
shadow2DLod(sampler, coord, lod).r == textureLod(sampler, coord, lod)
shadow2DProjLod(sampler, coord, lod).r == textureProjLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          When porting, delete the <code>.r</code> after the call. ESSL, and GLSL before 4.20, cannot
          swizzle a <code>float</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          Which channels carry the answer depends on <constant>GL_DEPTH_TEXTURE_MODE</constant>. By default
          red, green and blue do, and alpha is 1.0.
        </para>
      </listitem>
      <listitem>
        <para>
          WebGL 1 has no shadow samplers. Read the depth with <function>texture2D</function> and compare it
          yourself with <function>step</function>.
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
          <row><entry>shadow2D, shadow2DProj</entry>#newin11removedin42#</row>
          <row><entry>shadow2DLod (vertex), shadow2DProjLod (vertex)</entry>#newin11removedin42#</row>
          <row><entry>shadow2DLod (fragment), shadow2DProjLod (fragment)</entry>#newin13removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>shadow2D, shadow2DProj, shadow2DLod, shadow2DProjLod</entry>#neveres#</row>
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
      <citerefentry><refentrytitle>shadow1D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
