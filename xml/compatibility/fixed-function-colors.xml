<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-colors">
  <info>
    <keywordset>
      <keyword>vertex color</keyword>
      <keyword>glColor</keyword>
      <keyword>secondary color</keyword>
      <keyword>two-sided lighting</keyword>
      <keyword>Gouraud shading</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function colors</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_Color</refname>
    <refname>gl_SecondaryColor</refname>
    <refname>gl_FrontColor</refname>
    <refname>gl_BackColor</refname>
    <refname>gl_FrontSecondaryColor</refname>
    <refname>gl_BackSecondaryColor</refname>
    <refpurpose>the built-in primary and secondary vertex colors of legacy shaders, front and back</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_Color</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>vec4</type> <varname>gl_SecondaryColor</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_FrontColor</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_BackColor</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_FrontSecondaryColor</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_BackSecondaryColor</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These built-in variables hold the primary and secondary vertex colors in the compatibility profile. A
      color changes its name twice on the way through a legacy program. The vertex shader reads
      <varname>gl_Color</varname> and writes a color for each side of the primitive. OpenGL picks the visible
      side and interpolates it, and the fragment shader reads that as <varname>gl_Color</varname> again. The
      secondary color travels the same way; it carried the specular light, to be added after texturing.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Name</entry><entry>Meaning</entry><entry>Replacement</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_Color</varname>, <varname>gl_SecondaryColor</varname> in a vertex shader</entry><entry>The values of <code>glColor</code> and <code>glSecondaryColor</code>, or their arrays</entry><entry>Your own attributes</entry></row>
          <row><entry><varname>gl_FrontColor</varname>, <varname>gl_FrontSecondaryColor</varname></entry><entry>Outputs for front faces, points and lines</entry><entry>Your own outputs</entry></row>
          <row><entry><varname>gl_BackColor</varname>, <varname>gl_BackSecondaryColor</varname></entry><entry>Outputs for back faces</entry><entry>Further outputs, chosen with <varname>gl_FrontFacing</varname></entry></row>
          <row><entry><varname>gl_Color</varname>, <varname>gl_SecondaryColor</varname> in a fragment shader</entry><entry>The interpolated colors of the side that was picked</entry><entry>Inputs that match your outputs</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The attribute does not reach the fragment shader by itself. A vertex shader has to copy it to
          <varname>gl_FrontColor</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          Back colors are ignored unless <constant>GL_VERTEX_PROGRAM_TWO_SIDE</constant> is enabled.
        </para>
      </listitem>
      <listitem>
        <para>
          By default these outputs are clamped to between 0 and 1, and obey <code>glShadeModel</code>. Your
          own do neither, so a port may need <function>clamp</function> or <code>flat</code>.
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
          <row><entry>gl_Color</entry>#newin11removedin14#</row>
          <row><entry>gl_SecondaryColor</entry>#newin11removedin14#</row>
          <row><entry>gl_FrontColor</entry>#newin11removedin14#</row>
          <row><entry>gl_BackColor</entry>#newin11removedin14#</row>
          <row><entry>gl_FrontSecondaryColor</entry>#newin11removedin14#</row>
          <row><entry>gl_BackSecondaryColor</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_Color</entry>#neveres#</row>
          <row><entry>gl_SecondaryColor</entry>#neveres#</row>
          <row><entry>gl_FrontColor</entry>#neveres#</row>
          <row><entry>gl_BackColor</entry>#neveres#</row>
          <row><entry>gl_FrontSecondaryColor</entry>#neveres#</row>
          <row><entry>gl_BackSecondaryColor</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FrontFacing</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragColor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-attributes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-lighting</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
