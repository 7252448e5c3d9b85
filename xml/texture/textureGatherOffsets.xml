<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureGatherOffsets">
  <info>
    <keywordset>
      <keyword>gather4</keyword>
      <keyword>four offsets</keyword>
      <keyword>sparse kernel</keyword>
      <keyword>jittered PCF</keyword>
      <keyword>shadow taps</keyword>
      <keyword>programmable offsets</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureGatherOffsets</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureGatherOffsets</refname>
    <refpurpose>gather one channel of four texels, each at its own offset</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>gvec4 <function>textureGatherOffsets</function></funcdef>
        <paramdef>gsampler2D <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offsets</parameter>[4]</paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGatherOffsets</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offsets</parameter>[4]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGatherOffsets</function></funcdef>
        <paramdef>gsampler2DArray <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offsets</parameter>[4]</paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGatherOffsets</function></funcdef>
        <paramdef>sampler2DArrayShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offsets</parameter>[4]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>gvec4 <function>textureGatherOffsets</function></funcdef>
        <paramdef>gsampler2DRect <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>ivec2 <parameter>offsets</parameter>[4]</paramdef>
        <paramdef>[int <parameter>comp</parameter>]</paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>vec4 <function>textureGatherOffsets</function></funcdef>
        <paramdef>sampler2DRectShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec2 <parameter>P</parameter></paramdef>
        <paramdef>float <parameter>refZ</parameter></paramdef>
        <paramdef>ivec2 <parameter>offsets</parameter>[4]</paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>A 2D, 2D array or rectangle texture, with or without depth comparison.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>P</parameter></term>
        <listitem>
          <para>The position that all four offsets start from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offsets</parameter></term>
        <listitem>
          <para>
            Four texel steps, one for each component of the result. The array must be a constant expression,
            with values in the range given under <function>textureGatherOffset</function>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>comp</parameter></term>
        <listitem>
          <para>A constant from 0 to 3 that names the channel; 0 by default.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>refZ</parameter></term>
        <listitem>
          <para>The depth that a shadow sampler compares with each texel.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>textureGatherOffsets</function> returns one channel of four texels, each found at its own
      offset from <parameter>P</parameter>. A shadow sampler returns four comparison results. The taps can
      form a cross, a line or a sparse shadow kernel. Each offset moves the block that
      <function>textureGather</function> would read, and the texel with the lower column and row numbers is
      kept.
    </para>
    <programlisting>vec4 textureGatherOffsets(sampler2D sampler, vec2 P, ivec2 offsets[4]) {
    return vec4(textureGatherOffset(sampler, P, offsets[0]).w,
                textureGatherOffset(sampler, P, offsets[1]).w,
                textureGatherOffset(sampler, P, offsets[2]).w,
                textureGatherOffset(sampler, P, offsets[3]).w);
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A zero offset does not always name the texel that contains <parameter>P</parameter>. It names the
          one whose center is at or before <parameter>P</parameter> on both axes. Aim half a texel past the
          center of the texel you mean.
        </para>
      </listitem>
      <listitem>
        <para>
          Vulkan needs the <code>shaderImageGatherExtended</code> feature. Some drivers implement it as four
          separate gathers, so it need not be faster than four fetches.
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
          <row><entry>textureGatherOffsets</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureGatherOffsets</entry>#extines31newines32#</row>
          <row><entry>textureGatherOffsets(gsampler2DRect, sampler2DRectShadow)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureGatherOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGather</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetchOffset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
