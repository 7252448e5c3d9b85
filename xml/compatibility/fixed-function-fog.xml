<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-fog">
  <info>
    <keywordset>
      <keyword>glFog</keyword>
      <keyword>linear fog</keyword>
      <keyword>exponential fog</keyword>
      <keyword>fog density</keyword>
      <keyword>distance fog</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function fog</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_Fog</refname>
    <refname>gl_FogCoord</refname>
    <refname>gl_FogFragCoord</refname>
    <refpurpose>the built-in fog parameters and fog coordinates of legacy shaders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_FogParameters</type> <varname>gl_Fog</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_FogCoord</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_FogFragCoord</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_FogFragCoord</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These built-in variables hold the fog state of the compatibility profile: the fog coordinate, a
      distance that travels with each vertex, and the settings from <code>glFog</code> that turn the distance
      into a blend with the fog's color.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Name</entry><entry>Holds</entry><entry>Replacement</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_FogCoord</varname></entry><entry>A vertex attribute: a distance that the application supplied with <code>glFogCoord</code></entry><entry>Your own attribute</entry></row>
          <row><entry><varname>gl_FogFragCoord</varname></entry><entry>The distance that the vertex shader passes on and the fragment shader receives</entry><entry>Your own <code>float</code> varying</entry></row>
          <row><entry><code>gl_Fog.color</code></entry><entry>The <code>vec4</code> that distant surfaces fade to</entry><entry>A uniform</entry></row>
          <row><entry><code>gl_Fog.density</code></entry><entry>The rate of exponential fog</entry><entry>A uniform, and <function>exp</function></entry></row>
          <row><entry><code>gl_Fog.start</code>, <code>gl_Fog.end</code></entry><entry>Where linear fog begins, and where it is complete</entry><entry>Two uniforms</entry></row>
          <row><entry><code>gl_Fog.scale</code></entry><entry>The reciprocal of the distance between those two</entry><entry>Divide by that distance</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A fragment shader replaces the fog stage. Enabling <constant>GL_FOG</constant> then does nothing,
          and the shader cannot see the fog mode.
        </para>
      </listitem>
      <listitem>
        <para>
          Fog by eye-space depth shifts as the camera turns. The <function>length</function> of the
          eye-space position does not.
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
          <row><entry>gl_Fog</entry>#newin11removedin14#</row>
          <row><entry>gl_FogCoord</entry>#newin11removedin14#</row>
          <row><entry>gl_FogFragCoord</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Fog</entry>#neveres#</row>
          <row><entry>gl_FogCoord</entry>#neveres#</row>
          <row><entry>gl_FogFragCoord</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-attributes</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
