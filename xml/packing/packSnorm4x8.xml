<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packSnorm4x8">
  <info>
    <keywordset>
      <keyword>snorm8</keyword>
      <keyword>signed normalized</keyword>
      <keyword>float to signed byte</keyword>
      <keyword>RGBA8_SNORM</keyword>
      <keyword>compress tangent</keyword>
      <keyword>pack4x8snorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packSnorm4x8</refentrytitle></refmeta>
  <refnamediv>
    <refname>packSnorm4x8</refname>
    <refpurpose>pack four values from -1 to 1 into a uint, one signed byte each</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packSnorm4x8</function></funcdef>
        <paramdef>vec4 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>Four signed values. Magnitudes above 1 are cut to 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packSnorm4x8</function> converts the four components of <parameter>v</parameter> to 8-bit
      signed normalized (snorm) integers and returns them in one <code>uint</code>. That fits a tangent and
      its handedness, or a coarse normal, into one word. Each component becomes a byte between −127 and 127,
      starting with x at the low end. Zero and both ends are kept exactly, and so is a unit vector along an
      axis. The usual unsigned encoding, which spreads −1 to 1 over 0 to 255, has no code for zero.
    </para>
    <programlisting><![CDATA[uvec4 level = uvec4(ivec4(round(clamp(v, -1.0, 1.0) * 127.0))) & 0xFFu;
return level.x | (level.y << 8) | (level.z << 16) | (level.w << 24);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Directions are about half a degree apart, enough to put steps in a glossy reflection. Two
          octahedral components in <function>packSnorm2x16</function> use the same space far better.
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
          <row><entry>packSnorm4x8</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packSnorm4x8</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackSnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packSnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm4x8</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
