<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureGatherOffset">
  <info>
    <keywordset>
      <keyword>gather4</keyword>
      <keyword>fetch4</keyword>
      <keyword>four texels</keyword>
      <keyword>PCF</keyword>
      <keyword>percentage-closer filtering</keyword>
      <keyword>shadow kernel</keyword>
      <keyword>bilinear footprint</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureGatherOffset</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureGatherOffset</refname>
    <refpurpose>gather one channel of a 2x2 block of texels, shifted by an offset</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureGatherOffset</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGatherOffset</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGatherOffset</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGatherOffset</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGatherOffset</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGatherOffset</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offset</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 2D, 2D array or rectangle texture, or its shadow form.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The position before the shift, and an array's layer.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>How many texels to move the whole block.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>comp</parameter></term>
        <listitem>
          <para>Which channel to return, from 0 to 3, as a constant expression. Red if left out.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>refZ</parameter></term>
        <listitem>
          <para>The reference depth for the four comparisons of a shadow sampler.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureGatherOffset</function> returns one channel of each of the four texels that
      <function>textureGather</function> would read, after moving that 2 by 2 block by
      <parameter>offset</parameter> texels. A shadow sampler returns four comparison results. Use it to tile
      a larger kernel: four calls, two texels apart, cover 4 by 4 texels. The components come in the same
      order as from <function>textureGather</function>, and from the base level.
    </para>
    <para>
      Gather offsets have their own range, which the API reports as
      <constant>GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET</constant> and
      <constant>GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Desktop GLSL and ESSL 3.20 accept a variable <parameter>offset</parameter>, which no other core
          look-up does. ESSL 3.10 demands a constant, and in Vulkan a variable offset needs the
          <code>shaderImageGatherExtended</code> feature.
        </para>
      </listitem>
      <listitem>
        <para>
          In the shadow forms, <parameter>refZ</parameter> comes before <parameter>offset</parameter>. In
          the others, <parameter>comp</parameter> comes after it.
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
          <row><entry>textureGatherOffset</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureGatherOffset</entry>#newines31#</row>
          <row><entry>textureGatherOffset(gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGather</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGatherOffsets</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
