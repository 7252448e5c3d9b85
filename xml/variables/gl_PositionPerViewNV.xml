<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PositionPerViewNV">
  <info>
    <keywordset>
      <keyword>multiview</keyword>
      <keyword>per-view attributes</keyword>
      <keyword>single pass stereo</keyword>
      <keyword>VR</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PositionPerViewNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PositionPerViewNV</refname>
    <refname>gl_ViewportMaskPerViewNV</refname>
    <refpurpose>a vertex's position and viewports for every view, from one run of the shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4[]</type> <varname>gl_PositionPerViewNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>vec4[4]</type> <varname>gl_PositionPerViewNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int[]</type> <varname>gl_ViewportMaskPerViewNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int[4][]</type> <varname>gl_ViewportMaskPerViewNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      Under multiview, a shader normally runs once for each view. If it fills these arrays, which have an
      element for each view, a driver can run it once for them all. <varname>gl_PositionPerViewNV</varname>
      takes the place of <varname>gl_Position</varname>, and <varname>gl_ViewportMaskPerViewNV</varname> that
      of <varname>gl_ViewportMask</varname>.
    </para>
    <para>
      NVIDIA's mesh shaders have them too, as members of <varname>gl_MeshVerticesNV</varname> and
      <varname>gl_MeshPrimitivesNV</varname>. There they are indexed as
      <varname>gl_MeshViewIndicesNV</varname> is.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Outside a mesh shader, write <varname>gl_Position</varname> too, with the value for
          <varname>gl_ViewIndex</varname>. The driver may use either.
        </para>
      </listitem>
      <listitem>
        <para>
          Unless the device has <code>perViewPositionAllComponents</code>, the positions may differ only in x.
        </para>
      </listitem>
      <listitem>
        <para>The subpass must ask for per-view attributes when it is created.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PositionPerViewNV</entry>#extin45#</row>
          <row><entry>gl_ViewportMaskPerViewNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PositionPerViewNV</entry>#extines32#</row>
          <row><entry>gl_ViewportMaskPerViewNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ViewportMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshViewCountNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
