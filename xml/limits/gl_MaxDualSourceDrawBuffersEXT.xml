<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_MaxDualSourceDrawBuffersEXT">
  <info>
    <keywordset>
      <keyword>dual-source blending</keyword>
      <keyword>MAX_DUAL_SOURCE_DRAW_BUFFERS</keyword>
      <keyword>multiple render targets</keyword>
      <keyword>MRT</keyword>
      <keyword>second color output</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_MaxDualSourceDrawBuffersEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxDualSourceDrawBuffersEXT</refname>
    <refpurpose>the number of draw buffers that dual-source blending can serve</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxDualSourceDrawBuffersEXT</varname>
      <initializer>1</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_MaxDualSourceDrawBuffersEXT</varname> is the greatest number of draw buffers that may be
      active while a blend factor reads the second source color. It is the length of
      <varname>gl_SecondaryFragDataEXT</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Expect 1, however large <varname>gl_MaxDrawBuffers</varname> is. Dual-source blending then rules
          out multiple render targets.
        </para>
      </listitem>
      <listitem>
        <para>
          Desktop GLSL has no such constant. Ask the API for
          <constant>GL_MAX_DUAL_SOURCE_DRAW_BUFFERS</constant>.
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
          <row><entry>gl_MaxDualSourceDrawBuffersEXT</entry>#never#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxDualSourceDrawBuffersEXT</entry>#extines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SecondaryFragColorEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragData</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
