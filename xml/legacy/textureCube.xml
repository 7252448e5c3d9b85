<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureCube">
  <info>
    <keywordset>
      <keyword>texCUBE</keyword>
      <keyword>cubemap</keyword>
      <keyword>skybox</keyword>
      <keyword>environment map</keyword>
      <keyword>reflection probe</keyword>
      <keyword>samplerCube</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureCube</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureCube</refname>
    <refname>textureCubeLod</refname>
    <refpurpose>sample a cube map or skybox in WebGL 1 and old GLSL; replaced by texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureCube</function></funcdef>
        <paramdef>samplerCube <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureCubeLod</function></funcdef>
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
          <para>A cube map.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            A direction from the cube's center. The component of largest magnitude picks the face, and the
            vector need not be normalized.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>
            Added to the mip level, so a positive bias blurs a reflection.
            {catalog:stages textureCube.bias} shaders only.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lod</parameter></term>
        <listitem>
          <para>The mip level to read.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureCube</function> returns a filtered sample of a cube map in the direction
      <parameter>coord</parameter>, for skies, reflections and lighting from an environment. From GLSL 1.30
      and ESSL 3.00, write <function>texture</function> in its place, and <function>textureLod</function> for
      <function>textureCubeLod</function>, with the same arguments.
    </para>
    <programlisting>textureCube(sampler, coord) = texture(sampler, coord)
textureCubeLod(sampler, coord, lod) = textureLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A WebGL 1 fragment shader cannot call <function>textureCubeLod</function>. Enable
          <constant>GL_EXT_shader_texture_lod</constant> and call <code>textureCubeLodEXT</code>.
        </para>
      </listitem>
      <listitem>
        <para>All six faces must be square and share one size and format, or every look-up is black.</para>
      </listitem>
      <listitem>
        <para>
          WebGL 1 may filter each face separately, so that edges show at blurry levels. WebGL 2 always
          filters across them; desktop OpenGL does once <constant>GL_TEXTURE_CUBE_MAP_SEAMLESS</constant> is
          enabled.
        </para>
      </listitem>
      <listitem>
        <para>A zero vector points at no face, and its result is not defined.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureCube</entry>#newin11removedin42#</row>
          <row><entry>textureCubeLod (vertex)</entry>#newin11removedin42#</row>
          <row><entry>textureCubeLod (fragment)</entry>#newin13removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureCube</entry>#newines10removedines30#</row>
          <row><entry>textureCubeLod (vertex)</entry>#newines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureLod</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reflect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
