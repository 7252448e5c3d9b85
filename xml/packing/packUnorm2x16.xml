<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packUnorm2x16">
  <info>
    <keywordset>
      <keyword>unorm16</keyword>
      <keyword>unsigned normalized</keyword>
      <keyword>float to ushort</keyword>
      <keyword>RG16</keyword>
      <keyword>compress UV</keyword>
      <keyword>quantize</keyword>
      <keyword>pack2x16unorm</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>packUnorm2x16</refentrytitle></refmeta>
  <refnamediv>
    <refname>packUnorm2x16</refname>
    <refpurpose>pack two values from 0 to 1 into a uint, 16 bits each</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>packUnorm2x16</function></funcdef>
        <paramdef>vec2 <parameter>v</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The pair to store. Anything outside 0 to 1 is clamped.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>packUnorm2x16</function> converts the two components of <parameter>v</parameter> to 16-bit
      unsigned normalized (unorm) integers and returns them in one <code>uint</code>, the first in the low
      half. Each becomes one of 65,536 evenly spaced levels. That is ample for texture coordinates within an
      atlas, or a position within a known box.
    </para>
    <programlisting><![CDATA[uvec2 level = uvec2(round(clamp(v, 0.0, 1.0) * 65535.0));
return level.x | (level.y << 16);]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Coordinates that tile beyond 1 are flattened without warning. Scale them into range, or use
          <function>packHalf2x16</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          In ESSL, keep the argument and the result <code>highp</code>: <code>mediump</code> may have fewer
          bits than either needs.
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
          <row><entry>packUnorm2x16</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>packUnorm2x16</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>unpackUnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packSnorm2x16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUnorm4x8</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packHalf2x16</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
