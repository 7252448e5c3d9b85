<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_CullDistance">
  <info>
    <keywordset>
      <keyword>cull plane</keyword>
      <keyword>primitive culling</keyword>
      <keyword>user culling</keyword>
      <keyword>discard triangle</keyword>
      <keyword>reject primitive</keyword>
      <keyword>kill vertex</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_CullDistance</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_CullDistance</refname>
    <refpurpose>
      the signed distances from a vertex to user-defined planes that cull whole primitives
    </refpurpose>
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
      <varname>gl_CullDistance</varname> is an output array that holds a vertex's signed distance from each
      user-defined cull plane. A primitive is discarded when one element is negative at all of its vertices.
      Unlike a clip plane, a cull plane never cuts a primitive. That lets a vertex shader reject triangles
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
        <para>Write all the elements on every path, or the result of culling is undefined.</para>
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
