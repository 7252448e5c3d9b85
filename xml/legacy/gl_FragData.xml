<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragData">
  <info>
    <keywordset>
      <keyword>MRT</keyword>
      <keyword>multiple render targets</keyword>
      <keyword>draw buffers</keyword>
      <keyword>G-buffer</keyword>
      <keyword>color attachments</keyword>
      <keyword>deferred shading</keyword>
      <keyword>WEBGL_draw_buffers</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragData</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragData</refname>
    <refpurpose>the outputs for multiple render targets in WebGL 1 and old GLSL</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_FragData[gl_MaxDrawBuffers]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FragData</varname> is the output array that holds a legacy fragment shader's colors for
      multiple render targets (MRT). Each element goes to the draw buffer at the same position in the list
      given to <code>glDrawBuffers</code>. Legacy deferred renderers use it to fill color, normal and
      material textures in one pass.
    </para>
    <para>
      In modern GLSL, replace <code>gl_FragData[1]</code> with a declared output such as
      <code>layout(location = 1) out vec4 normal;</code>. Declared outputs can also be integers, which this
      array cannot.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          WebGL 1 has only element 0 until the application enables <code>WEBGL_draw_buffers</code> and the
          shader enables <constant>GL_EXT_draw_buffers</constant>.
        </para>
      </listitem>
      <listitem>
        <para>
          In OpenGL, an active draw buffer whose element you skip receives undefined values. Do not count on
          it to keep its old contents.
        </para>
      </listitem>
      <listitem>
        <para>
          Writing any element rules out writing <varname>gl_FragColor</varname> in the same program.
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
          <row><entry>gl_FragData</entry>#newin11removedin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragData</entry>#newines10removedines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragColor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxDrawBuffers</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
