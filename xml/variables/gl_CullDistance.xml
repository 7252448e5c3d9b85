<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_CullDistance">
  <refmeta><refentrytitle>gl_CullDistance</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_CullDistance</refname>
    <refpurpose>discard whole primitives that lie outside your own planes</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_CullDistance[]</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_CullDistance[]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      A primitive is dropped when one element of <varname>gl_CullDistance</varname> is negative at all of
      its vertices. Otherwise it is drawn whole, never cut. That lets a vertex shader reject triangles
      without a geometry shader: dead particles, hidden instances, or grass beyond a certain range.
    </para>
    <para>
      There is no switch in the API. Every element of the array counts, and you set its size by redeclaring
      it or by indexing it with constants. Fragment shaders see the interpolated values.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The same element must be negative at every vertex. A triangle whose corners are each outside a
          different plane survives.
        </para>
      </listitem>
      <listitem>
        <para>Write all the elements on every path, or culling is unpredictable.</para>
      </listitem>
      <listitem>
        <para>
          This array and <varname>gl_ClipDistance</varname> share a budget,
          <varname>gl_MaxCombinedClipAndCullDistances</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          ESSL needs <constant>GL_EXT_clip_cull_distance</constant>, and Vulkan the
          <code>shaderCullDistance</code> feature.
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
          <row><entry>gl_CullDistance</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_CullDistance (vertex, fragment)</entry>#extines30#</row>
          <row><entry>gl_CullDistance (geometry, tessellation)</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ClipDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MaxCullDistances</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
