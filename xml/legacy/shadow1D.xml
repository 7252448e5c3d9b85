<?xml version="1.0" encoding="UTF-8"?>
<refentry id="shadow1D">
  <info>
    <keywordset>
      <keyword>depth comparison</keyword>
      <keyword>1D shadow map</keyword>
      <keyword>sampler1DShadow</keyword>
      <keyword>2D lighting</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>shadow1D</refentrytitle></refmeta>
  <refnamediv>
    <refname>shadow1D</refname>
    <refname>shadow1DProj</refname>
    <refname>shadow1DLod</refname>
    <refname>shadow1DProjLod</refname>
    <refpurpose>compare a depth with a 1D shadow map in old GLSL; replaced by texture</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>shadow1D</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DProj</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DLod</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
        <paramdef>float <parameter>lod</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>shadow1DProjLod</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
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
          <para>A 1D depth texture in comparison mode.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>
            The position in the first component and the depth to test in the third. The <code>Proj</code>
            forms divide both by the fourth.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages shadow1D.bias} shaders only.</para>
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
      <function>shadow1D</function> compares a reference depth with a 1D depth texture, and returns the
      result in a <code>vec4</code>. A light in a flat, 2D world needs only one row of depths: the distance
      to the nearest wall in each direction. These functions test a point against such a row: a pass gives
      1.0 and a failure 0.0, and filtering may blend the two. Their replacements return that number as a
      plain <code>float</code>:
    </para>
    <programlisting>shadow1D(sampler, coord).r == texture(sampler, coord)
shadow1DProj(sampler, coord).r == textureProj(sampler, coord)
shadow1DLod(sampler, coord, lod).r == textureLod(sampler, coord, lod)
shadow1DProjLod(sampler, coord, lod).r == textureProjLod(sampler, coord, lod)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The second component of <parameter>coord</parameter> is ignored. A depth placed there is silently
          lost.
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
          <row><entry>shadow1D, shadow1DProj</entry>#newin11removedin42#</row>
          <row><entry>shadow1DLod (vertex), shadow1DProjLod (vertex)</entry>#newin11removedin42#</row>
          <row><entry>shadow1DLod (fragment), shadow1DProjLod (fragment)</entry>#newin13removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>shadow1D, shadow1DProj, shadow1DLod, shadow1DProjLod</entry>#neveres#</row>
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
      <citerefentry><refentrytitle>shadow2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
