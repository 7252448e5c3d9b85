<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_Point">
  <info>
    <keywordset>
      <keyword>glPointParameter</keyword>
      <keyword>glPointSize</keyword>
      <keyword>distance attenuation</keyword>
      <keyword>point fade</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_Point</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_Point</refname>
    <refpurpose>the legacy point size and its attenuation with distance</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_PointParameters</type> <varname>gl_Point</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_Point</varname> is a built-in uniform that holds the point size parameters set by
      <code>glPointSize</code> and <code>glPointParameter</code>, so that a vertex shader can shrink distant
      points as the fixed pipeline did. All of its members are floats.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Member</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row><entry><code>size</code></entry><entry>The diameter in pixels before attenuation</entry></row>
          <row><entry><code>sizeMin</code>, <code>sizeMax</code></entry><entry>The bounds on the attenuated size</entry></row>
          <row><entry><code>fadeThresholdSize</code></entry><entry>The size below which a multisampled point fades instead of shrinking</entry></row>
          <row><entry><code>distanceConstantAttenuation</code>, <code>distanceLinearAttenuation</code>, <code>distanceQuadraticAttenuation</code></entry><entry>The coefficients of a polynomial in eye distance, whose square root divides the size</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      <emphasis role="bold">Replacement:</emphasis> uniforms of your own, and a write to
      <varname>gl_PointSize</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Desktop OpenGL ignores the size that a shader writes until
          <constant>GL_PROGRAM_POINT_SIZE</constant> is enabled.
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
          <row><entry>gl_Point</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Point</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PointSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PointCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>inversesqrt</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
