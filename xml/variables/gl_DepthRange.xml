<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_DepthRange">
  <info>
    <keywordset>
      <keyword>near and far</keyword>
      <keyword>viewport depth</keyword>
      <keyword>glDepthRange</keyword>
      <keyword>window depth</keyword>
      <keyword>NDC depth</keyword>
      <keyword>min and max depth</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_DepthRange</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_DepthRange</refname>
    <refpurpose>the near and far values of the viewport's depth range</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>gl_DepthRangeParameters</type> <varname>gl_DepthRange</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_DepthRange</varname> is a built-in uniform that holds the viewport's depth range, as set by
      <code>glDepthRange</code>: the window depths that the near and far planes map to. Use it to convert
      between window depth and normalized device depth without assuming the default range.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Member</entry><entry>Holds</entry><entry>Default</entry></row>
        </thead>
        <tbody>
          <row><entry><code>float near</code></entry><entry>The window depth at the near plane</entry><entry>0.0</entry></row>
          <row><entry><code>float far</code></entry><entry>The window depth at the far plane</entry><entry>1.0</entry></row>
          <row><entry><code>float diff</code></entry><entry>The far value minus the near one</entry><entry>1.0</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          These are not the camera's near and far distances. Those live in your projection matrix, and you
          must pass them yourself.
        </para>
      </listitem>
      <listitem>
        <para>With several viewports, it describes only the first.</para>
      </listitem>
      <listitem>
        <para>
          Only fragment shaders are sure to have it in current GLSL. A shader compiled to SPIR-V, for Vulkan
          or for OpenGL, has no such uniform.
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
          <row><entry>gl_DepthRange</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_DepthRange</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragDepth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ViewportIndex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
