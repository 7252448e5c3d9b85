<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureProjOffset">
  <info>
    <keywordset>
      <keyword>projective texturing</keyword>
      <keyword>PCF</keyword>
      <keyword>percentage-closer filtering</keyword>
      <keyword>soft shadows</keyword>
      <keyword>shadow mapping</keyword>
      <keyword>neighbor texel</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureProjOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureProjOffset</refname>
    <refpurpose>sample a projected texture, shifted by a fixed number of texels</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjOffset</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler3D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>ivec3 <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler1D <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjOffset</function></funcdef>
        <paramdef>sampler1DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>int <parameter>offset</parameter></paramdef>
        <paramdef>[float <parameter>bias</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureProjOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>textureProjOffset</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 1D, 2D, 3D or rectangle texture, or a shadow map.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>
            Homogeneous coordinates, divided by their last component as in <function>textureProj</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>
            Whole texels to move after the divide. A constant expression, within the limits that
            <function>textureOffset</function> describes.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>bias</parameter></term>
        <listitem>
          <para>Added to the mip level. {catalog:stages textureProjOffset.bias} shaders only.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureProjOffset</function> divides <parameter>P</parameter> by its last component, and
      returns the filtered sample <parameter>offset</parameter> texels from there. The shift comes second, so
      a step is one texel however far the point is from the projector. Adding a step to
      <parameter>P</parameter> by hand would not do that, because the divide would scale it. The classic use
      is percentage-closer filtering: average several shadow tests around the projected point.
    </para>
    <programlisting>textureProjOffset(gsampler2D sampler, vec3 P, ivec2 offset) =
    textureOffset(sampler, P.xy / P.z, offset)
textureProjOffset(gsampler2D sampler, vec4 P, ivec2 offset) =
    textureOffset(sampler, P.xy / P.w, offset)
textureProjOffset(sampler2DShadow sampler, vec4 P, ivec2 offset) =
    textureOffset(sampler, P.xyz / P.w, offset)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Every tap of a shadow map is tested against the same reference depth. On a sloping surface the
          outer taps shadow it falsely, so a wider kernel needs more depth bias.
        </para>
      </listitem>
      <listitem>
        <para>
          A mipmapped texture needs uniform control flow here. <function>textureProjLodOffset</function>
          does not.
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
          <row><entry>textureProjOffset</entry>#newin13#</row>
          <row><entry>textureProjOffset(gsampler2DRect, sampler2DRectShadow)</entry>#newin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureProjOffset</entry>#newines30#</row>
          <row><entry>textureProjOffset(gsampler1D, sampler1DShadow, gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProjLodOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGather</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
