<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-lighting">
  <info>
    <keywordset>
      <keyword>glLight</keyword>
      <keyword>glMaterial</keyword>
      <keyword>Blinn-Phong</keyword>
      <keyword>light position</keyword>
      <keyword>ambient diffuse specular</keyword>
      <keyword>spotlight</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function lights and materials</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_LightSource</refname>
    <refname>gl_LightModel</refname>
    <refname>gl_FrontMaterial</refname>
    <refname>gl_BackMaterial</refname>
    <refname>gl_FrontLightProduct</refname>
    <refname>gl_BackLightProduct</refname>
    <refname>gl_FrontLightModelProduct</refname>
    <refname>gl_BackLightModelProduct</refname>
    <refpurpose>the built-in light, material and light product uniforms of legacy shaders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_LightSourceParameters</type> <varname>gl_LightSource[gl_MaxLights]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_LightModelParameters</type> <varname>gl_LightModel</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_MaterialParameters</type> <varname>gl_FrontMaterial</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_MaterialParameters</type> <varname>gl_BackMaterial</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_LightProducts</type> <varname>gl_FrontLightProduct[gl_MaxLights]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_LightProducts</type> <varname>gl_BackLightProduct[gl_MaxLights]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_LightModelProducts</type> <varname>gl_FrontLightModelProduct</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_LightModelProducts</type> <varname>gl_BackLightModelProduct</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These built-in uniforms hold the light and material parameters that the application set with
      <code>glLight</code>, <code>glLightModel</code> and <code>glMaterial</code>. They light nothing by
      themselves: once a shader is bound, the arithmetic is yours.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Uniform</entry><entry>Members</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_LightSource</varname></entry><entry>See the next table</entry></row>
          <row><entry><varname>gl_LightModel</varname></entry><entry><code>vec4 ambient</code>, the light that comes from no source</entry></row>
          <row><entry><varname>gl_FrontMaterial</varname>, <varname>gl_BackMaterial</varname></entry><entry><code>vec4 emission, ambient, diffuse, specular</code> and <code>float shininess</code></entry></row>
          <row><entry><varname>gl_FrontLightProduct</varname>, <varname>gl_BackLightProduct</varname></entry><entry><code>vec4 ambient, diffuse, specular</code>: each light's color, already multiplied by the material's</entry></row>
          <row><entry><varname>gl_FrontLightModelProduct</varname>, <varname>gl_BackLightModelProduct</varname></entry><entry><code>vec4 sceneColor</code>: the emission, plus the material's share of the global ambient light</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Member of a light</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row><entry><code>vec4 ambient, diffuse, specular</code></entry><entry>Its colors</entry></row>
          <row><entry><code>vec4 position</code></entry><entry>Its place in eye space, or the direction toward it when w is 0</entry></row>
          <row><entry><code>vec4 halfVector</code></entry><entry>The direction midway between a distant light and a distant viewer</entry></row>
          <row><entry><code>vec3 spotDirection</code></entry><entry>The axis of its cone, in eye space</entry></row>
          <row><entry><code>float spotCutoff, spotCosCutoff</code></entry><entry>Half the cone's angle in degrees, and the cosine of that. 180 and −1 mean no cone</entry></row>
          <row><entry><code>float spotExponent</code></entry><entry>How sharply it dims away from the axis</entry></row>
          <row><entry><code>float constantAttenuation, linearAttenuation, quadraticAttenuation</code></entry><entry>The coefficients of the polynomial in distance that divides its brightness</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      <emphasis role="bold">Replacement:</emphasis> declare structures with just the members that you use,
      best in a uniform block, and fill them yourself.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <code>glLight</code> multiplies a position by the model-view matrix of that moment. Your own
          uniform gets no such help, so move it to eye space before you upload it.
        </para>
      </listitem>
      <listitem>
        <para>A shader cannot see which lights are enabled. A disabled one still has its colors.</para>
      </listitem>
      <listitem>
        <para>
          <code>halfVector</code> ignores where the surface is. For a point light, compute your own.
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
          <row><entry>gl_LightSource</entry>#newin11removedin14#</row>
          <row><entry>gl_LightModel</entry>#newin11removedin14#</row>
          <row><entry>gl_FrontMaterial</entry>#newin11removedin14#</row>
          <row><entry>gl_BackMaterial</entry>#newin11removedin14#</row>
          <row><entry>gl_FrontLightProduct</entry>#newin11removedin14#</row>
          <row><entry>gl_BackLightProduct</entry>#newin11removedin14#</row>
          <row><entry>gl_FrontLightModelProduct</entry>#newin11removedin14#</row>
          <row><entry>gl_BackLightModelProduct</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_LightSource</entry>#neveres#</row>
          <row><entry>gl_LightModel</entry>#neveres#</row>
          <row><entry>gl_FrontMaterial</entry>#neveres#</row>
          <row><entry>gl_BackMaterial</entry>#neveres#</row>
          <row><entry>gl_FrontLightProduct</entry>#neveres#</row>
          <row><entry>gl_BackLightProduct</entry>#neveres#</row>
          <row><entry>gl_FrontLightModelProduct</entry>#neveres#</row>
          <row><entry>gl_BackLightModelProduct</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>fixed-function-colors</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reflect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pow</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
