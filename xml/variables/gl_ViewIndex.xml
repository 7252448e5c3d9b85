<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ViewIndex">
  <info>
    <keywordset>
      <keyword>multiview</keyword>
      <keyword>stereo rendering</keyword>
      <keyword>VR</keyword>
      <keyword>eye index</keyword>
      <keyword>single-pass stereo</keyword>
      <keyword>SV_ViewID</keyword>
      <keyword>view instancing</keyword>
      <keyword>view mask</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ViewIndex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ViewIndex</refname>
    <refpurpose>the index of the view being drawn in a Vulkan multiview render pass</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_ViewIndex</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ViewIndex</varname> holds the index of the view that this invocation works on. In a
      multiview render pass, Vulkan repeats each draw for every bit that is set in the view mask, and view
      <code>n</code> goes to layer <code>n</code> of the attachments. Use it to pick the matrix of an eye or
      of a cube face.
    </para>
    <para>Enable <constant>GL_EXT_multiview</constant>.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is the number of the bit, not a count of the views so far. A view mask of 5 gives the indices 0
          and 2.
        </para>
      </listitem>
      <listitem>
        <para>Without multiview it is 0.</para>
      </listitem>
      <listitem>
        <para>
          Multiview with geometry, tessellation or mesh shaders needs a further device feature for each:
          <code>multiviewGeometryShader</code>, <code>multiviewTessellationShader</code> or
          <code>multiviewMeshShader</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          OpenGL and WebGL have <varname>gl_ViewID_OVR</varname> instead, which is a <code>uint</code>.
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
          <row><entry>gl_ViewIndex</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ViewIndex</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewID_OVR</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DeviceIndex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
