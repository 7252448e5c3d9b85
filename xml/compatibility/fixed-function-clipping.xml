<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fixed-function-clipping">
  <info>
    <keywordset>
      <keyword>glClipPlane</keyword>
      <keyword>user clip planes</keyword>
      <keyword>eye space clipping</keyword>
      <keyword>legacy OpenGL</keyword>
      <keyword>compatibility profile</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Fixed-function clip planes</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ClipVertex</refname>
    <refname>gl_ClipPlane</refname>
    <refpurpose>the built-in user clip planes of legacy shaders, and the position tested against them</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4</type> <varname>gl_ClipVertex</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>vec4</type> <varname>gl_ClipPlane[gl_MaxClipPlanes]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ClipPlane</varname> holds the user clip planes given to <code>glClipPlane</code>, in eye
      space, and <varname>gl_ClipVertex</varname> is the output that holds the position to test against them.
      Write the vertex's eye-space position to <varname>gl_ClipVertex</varname>, and OpenGL cuts away the
      parts of each primitive on the negative side of every enabled plane.
    </para>
    <para>
      <emphasis role="bold">Replacement:</emphasis> keep the planes in a uniform of your own, and write the
      <function>dot</function> of each with the position to <varname>gl_ClipDistance</varname>. Any space
      will do, if both are in it. Where that output is missing, as in plain WebGL, pass the distance to the
      fragment shader and <code>discard</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <varname>gl_ClipVertex</varname> is not in clip space, despite its name. Copying
          <varname>gl_Position</varname> into it cuts in the wrong place.
        </para>
      </listitem>
      <listitem>
        <para>
          With planes enabled, a shader that writes neither this nor <varname>gl_ClipDistance</varname> is
          clipped unpredictably.
        </para>
      </listitem>
      <listitem>
        <para>
          A program that uses <varname>gl_ClipVertex</varname> must not use
          <varname>gl_ClipDistance</varname> or <varname>gl_CullDistance</varname> anywhere.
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
          <row><entry>gl_ClipVertex</entry>#newin11removedin14#</row>
          <row><entry>gl_ClipPlane</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ClipVertex</entry>#neveres#</row>
          <row><entry>gl_ClipPlane</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ClipDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_CullDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clipping-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-matrices</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
