<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packUnorm4x8">
  <info>
    <keywordset>
      <keyword>RGBA8</keyword>
      <keyword>unorm8</keyword>
      <keyword>pack color</keyword>
      <keyword>color to uint</keyword>
      <keyword>vec4 to uint</keyword>
      <keyword>float to byte</keyword>
      <keyword>unsigned normalized</keyword>
      <keyword>pack4x8unorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packUnorm4x8</refentrytitle></refmeta>
  <refnamediv>
    <refname>packUnorm4x8</refname>
    <refpurpose>pack four values from 0 to 1, such as an RGBA color, into a uint, 8 bits each</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packUnorm4x8</function></funcdef>
        <paramdef>vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>Four values, each clamped to between 0 and 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packUnorm4x8</function> converts the four components of <parameter>v</parameter> to 8-bit
      unsigned normalized (unorm) integers and returns them in one <code>uint</code>: for a color, red in
      the lowest byte and alpha in the highest. On a little-endian machine that is the memory layout of an
      RGBA8 pixel, so a compute shader can fill a buffer that is ready to be copied into a texture or saved.
    </para>
    <programlisting><![CDATA[uvec4 level = uvec4(round(clamp(v, 0.0, 1.0) * 255.0));
return level.x | (level.y << 8) | (level.z << 16) | (level.w << 24);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>In hexadecimal the word reads alpha, blue, green, red: the reverse of a CSS color.</para>
      </listitem>
      <listitem>
        <para>
          No sRGB encoding is applied. Linear light in eight bits shows bands in the shadows, so encode
          first.
        </para>
      </listitem>
      <listitem>
        <para>
          WebGL 2 has the 16-bit packing functions but not this one. The formula works there, provided that
          its integers are <code>highp</code>.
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
          <row><entry>packUnorm4x8</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packUnorm4x8</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packSnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm2x16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
