<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ViewID_OVR">
  <info>
    <keywordset>
      <keyword>multiview</keyword>
      <keyword>stereo rendering</keyword>
      <keyword>VR</keyword>
      <keyword>WebXR</keyword>
      <keyword>eye index</keyword>
      <keyword>single-pass stereo</keyword>
      <keyword>num_views</keyword>
      <keyword>SV_ViewID</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ViewID_OVR</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ViewID_OVR</refname>
    <refpurpose>the index of the view being drawn with multiview in OpenGL or WebGL</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_ViewID_OVR</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ViewID_OVR</varname> holds the index of the view that this invocation works on, from zero.
      With a multiview framebuffer, each draw is repeated into several layers of an array texture, usually
      one for each eye. The vertex shader states how many with <code>layout(num_views = 2) in;</code>.
    </para>
    <para>
      With <constant>GL_OVR_multiview</constant>, <varname>gl_Position</varname> is the only output that may
      depend on it. <constant>GL_OVR_multiview2</constant> lifts that rule, and is the only one of the two
      that WebGL 2 has.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The draw fails if <code>num_views</code>, which defaults to 1, differs from the framebuffer's
          number of views.
        </para>
      </listitem>
      <listitem>
        <para>
          These extensions allow no transform feedback, tessellation or geometry shader in a multiview draw.
        </para>
      </listitem>
      <listitem>
        <para>
          It is a <code>uint</code>, and ESSL converts nothing for you: compare it with <code>0u</code>.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan has <varname>gl_ViewIndex</varname> instead.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ViewID_OVR</entry>#extin33#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ViewID_OVR</entry>#extines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
