<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_MeshViewCountNV">
  <info>
    <keywordset>
      <keyword>perviewNV</keyword>
      <keyword>multiview</keyword>
      <keyword>per-view output</keyword>
      <keyword>stereo</keyword>
      <keyword>VR</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_MeshViewCountNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MeshViewCountNV</refname>
    <refname>gl_MeshViewIndicesNV</refname>
    <refname>gl_ClipDistancePerViewNV</refname>
    <refname>gl_CullDistancePerViewNV</refname>
    <refname>gl_LayerPerViewNV</refname>
    <refpurpose>the views that one NVIDIA mesh workgroup draws, and its outputs for each</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_MeshViewCountNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint[4]</type> <varname>gl_MeshViewIndicesNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float[4][]</type> <varname>gl_ClipDistancePerViewNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float[4][]</type> <varname>gl_CullDistancePerViewNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int[4]</type> <varname>gl_LayerPerViewNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      Under multiview, NVIDIA's mesh shaders do not run once for each view. One workgroup serves
      <varname>gl_MeshViewCountNV</varname> views, whose numbers are the first elements of
      <varname>gl_MeshViewIndicesNV</varname>. An output that is <code>perviewNV</code> has an element for
      each of them, and the other outputs are shared.
    </para>
    <para>
      <varname>gl_PositionPerViewNV</varname>, <varname>gl_ClipDistancePerViewNV</varname> and
      <varname>gl_CullDistancePerViewNV</varname> are such members of <varname>gl_MeshVerticesNV</varname>.
      <varname>gl_LayerPerViewNV</varname> and <varname>gl_ViewportMaskPerViewNV</varname> are members of
      <varname>gl_MeshPrimitivesNV</varname>. Each takes the place of the member without
      <code>PerViewNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Index an output by the position in <varname>gl_MeshViewIndicesNV</varname>, and your own matrices by
          the number that stands there.
        </para>
      </listitem>
      <listitem>
        <para>A shader may write a per-view member or its plain counterpart, but not both.</para>
      </listitem>
      <listitem>
        <para>
          Write a per-view output for all <varname>gl_MeshViewCountNV</varname> views. The elements of
          <varname>gl_MeshViewIndicesNV</varname> after those are undefined.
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
          <row><entry>gl_MeshViewCountNV</entry>#extin45#</row>
          <row><entry>gl_MeshViewIndicesNV</entry>#extin45#</row>
          <row><entry>gl_ClipDistancePerViewNV</entry>#extin45#</row>
          <row><entry>gl_CullDistancePerViewNV</entry>#extin45#</row>
          <row><entry>gl_LayerPerViewNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MeshViewCountNV</entry>#extines32#</row>
          <row><entry>gl_MeshViewIndicesNV</entry>#extines32#</row>
          <row><entry>gl_ClipDistancePerViewNV</entry>#extines32#</row>
          <row><entry>gl_CullDistancePerViewNV</entry>#extines32#</row>
          <row><entry>gl_LayerPerViewNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PositionPerViewNV</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshVerticesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ViewIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxMeshViewCountNV</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
