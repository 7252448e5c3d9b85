<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragColor">
  <info>
    <keywordset>
      <keyword>fragment output</keyword>
      <keyword>pixel color</keyword>
      <keyword>output color</keyword>
      <keyword>RGBA</keyword>
      <keyword>undeclared identifier</keyword>
      <keyword>SV_Target</keyword>
      <keyword>deprecated</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragColor</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragColor</refname>
    <refpurpose>the output color of a fragment shader in WebGL 1 and old GLSL</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_FragColor</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FragColor</varname> is the output that holds a legacy fragment shader's color, as red,
      green, blue and alpha. The value goes on to blending and the framebuffer. In desktop OpenGL, every
      active draw buffer receives a copy.
    </para>
    <para>
      ESSL 3.00 and core GLSL 4.20 removed it, which is why it is reported as undeclared after a change of
      <code>#version</code>. Declare an output of your own, such as <code>out vec4 color;</code>, and assign
      to that. Its name cannot start with <code>gl_</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It has no default. A path through the shader that neither writes it nor runs <code>discard</code>
          leaves the color undefined.
        </para>
      </listitem>
      <listitem>
        <para>
          One shader cannot write both this and <varname>gl_FragData</varname>, or both this and a declared
          output.
        </para>
      </listitem>
      <listitem>
        <para>
          Alpha does not make a surface translucent unless blending or alpha to coverage is enabled. A WebGL
          canvas, however, is composited with premultiplied alpha by default, so a low alpha lets the page
          show through.
        </para>
      </listitem>
      <listitem>
        <para>In ESSL 1.00 it is <code>mediump</code>, which may be only a 16-bit float.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragColor</entry>#newin11removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragColor</entry>#newines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragData</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragDepth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
