<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_InstanceID">
  <info>
    <keywordset>
      <keyword>instancing</keyword>
      <keyword>instance number</keyword>
      <keyword>instanced rendering</keyword>
      <keyword>per-instance data</keyword>
      <keyword>glDrawArraysInstanced</keyword>
      <keyword>GPU instancing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_InstanceID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_InstanceID</refname>
    <refname>gl_InstanceIDARB</refname>
    <refpurpose>
      the zero-based index of the current instance in an instanced draw, in OpenGL and WebGL 2
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InstanceID</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InstanceIDARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_InstanceID</varname> holds the index of the current instance, counted from zero, in an
      instanced draw: one that repeats a mesh many times. Use it to look up each copy's transform or color,
      or to compute its place in a pattern. In an ordinary draw it is 0. In ray tracing it is the place, in
      the top-level acceleration structure, of the instance that the ray met.
    </para>
    <para>
      <varname>gl_InstanceIDARB</varname> is its name in the extension that brought instancing before GLSL
      1.40. glslang does not have that name.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It ignores the draw's base instance, although instanced attributes honor it. Add
          <varname>gl_BaseInstance</varname> to index a buffer in step with them.
        </para>
      </listitem>
      <listitem>
        <para>
          Vulkan's <varname>gl_InstanceIndex</varname> does include the base, so the two are not
          interchangeable.
        </para>
      </listitem>
      <listitem>
        <para>
          The later stages of a draw do not inherit it. Hand it on through a <code>flat</code> integer output.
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
          <row><entry>gl_InstanceID</entry>#newin14#</row>
          <row><entry>gl_InstanceIDARB</entry>#extin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_InstanceID</entry>#newines30#</row>
          <row><entry>gl_InstanceIDARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_InstanceIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseInstance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_VertexID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DrawID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
