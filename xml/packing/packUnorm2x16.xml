<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packUnorm2x16">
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
      <function>packUnorm2x16</function> halves the size of a <code>vec2</code> by storing each component as
      one of 65,536 evenly spaced levels, with x in the low half of the word. That is ample for texture
      coordinates within an atlas, or a position within a known box.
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
          In ESSL, keep the argument and the result <code>highp</code>: <code>mediump</code> has fewer bits
          than either needs.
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
