<?xml version="1.0" encoding="UTF-8"?>
<refentry id="shadow2DEXT">
  <info>
    <keywordset>
      <keyword>shadow map</keyword>
      <keyword>depth comparison</keyword>
      <keyword>PCF</keyword>
      <keyword>OpenGL ES 2</keyword>
      <keyword>sampler2DShadow</keyword>
      <keyword>SampleCmp</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>shadow2DEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>shadow2DEXT</refname>
    <refname>shadow2DProjEXT</refname>
    <refpurpose>compare with a depth texture in ESSL 1.00</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>shadow2DEXT</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec3 <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>shadow2DProjEXT</function></funcdef>
        <paramdef>sampler2DShadow <parameter>sampler</parameter></paramdef>
        <paramdef>vec4 <parameter>coord</parameter></paramdef>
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
            The position, then the reference depth. The <code>Proj</code> form divides both by
            <code>coord.w</code>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>shadow2DEXT</function> compares a reference depth with a depth texture, and returns 1.0 where
      the test passes and 0.0 where it fails. A linear filter may blend the two.
      <constant>GL_EXT_shadow_samplers</constant> gives ESSL 1.00 both functions, and the type
      <type>sampler2DShadow</type>. ESSL 3.00 has them under other names:
    </para>
    <programlisting>shadow2DEXT(sampler, coord) = texture(sampler, coord)
shadow2DProjEXT(sampler, coord) = textureProj(sampler, coord)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is a <code>float</code>, where the desktop's <function>shadow2D</function> gives a
          <code>vec4</code>. Do not write <code>.r</code> after it.
        </para>
      </listitem>
      <listitem>
        <para>
          Set the texture's <constant>GL_TEXTURE_COMPARE_MODE_EXT</constant> to
          <constant>GL_COMPARE_REF_TO_TEXTURE_EXT</constant>, or the result is undefined.
        </para>
      </listitem>
      <listitem>
        <para>
          WebGL does not offer this extension. Read the depth with <function>texture2D</function> and
          compare it yourself.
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
          <row><entry>shadow2DEXT</entry>#never#</row>
          <row><entry>shadow2DProjEXT</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>shadow2DEXT</entry>#extines10removedines30#</row>
          <row><entry>shadow2DProjEXT</entry>#extines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureProj</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shadow2D</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
