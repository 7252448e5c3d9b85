<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_EnableOpacityMicromapEXT">
  <info>
    <keywordset>
      <keyword>opacity micromap</keyword>
      <keyword>OMM</keyword>
      <keyword>alpha test</keyword>
      <keyword>foliage</keyword>
      <keyword>specialization constant</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_EnableOpacityMicromapEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_EnableOpacityMicromapEXT</refname>
    <refpurpose>declare that this shader's ray queries may meet opacity micromaps</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>bool</type> <varname>gl_EnableOpacityMicromapEXT</varname>
      <initializer>false</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      An opacity micromap marks small parts of a triangle as opaque or clear, so that most alpha tests never
      reach the shader. A ray query that may meet one must say so, by making
      <varname>gl_EnableOpacityMicromapEXT</varname> true. It is false by default.
    </para>
    <para>
      Redeclare it with only a <code>constant_id</code>, and set that specialization constant when the
      pipeline is made. glslang also takes a redeclaration as <code>const bool</code> with the value
      <code>true</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          False does not mean that micromaps are skipped. Under <constant>VK_KHR_opacity_micromap</constant>,
          a query that meets one is then undefined.
        </para>
      </listitem>
      <listitem>
        <para>The redeclaration with <code>constant_id</code> has no type and no value.</para>
      </listitem>
      <listitem>
        <para>
          The extension requires <code>GL_EXT_ray_query</code> and <code>GL_EXT_opacity_micromap</code>.
          Enable both beside it.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_EnableOpacityMicromapEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_EnableOpacityMicromapEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_RayFlagsForceOpacityMicromap2StateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryInitializeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryProceedEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
