<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_CullPrimitiveEXT">
  <info>
    <keywordset>
      <keyword>SV_CullPrimitive</keyword> <keyword>triangle culling</keyword>
      <keyword>backface culling</keyword> <keyword>discard a triangle</keyword>
      <keyword>primitive_culled</keyword> <keyword>multiview</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_CullPrimitiveEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_CullPrimitiveEXT</refname>
    <refpurpose>drop one primitive of a mesh shader's output before it is rasterized</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>bool</type> <varname>gl_CullPrimitiveEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_CullPrimitiveEXT</varname> is a mesh shader's per-primitive output that, when
      <code>true</code>, discards the primitive. Left unwritten, it is <code>false</code>. It saves you from
      compacting the index array when some primitives turn out to be invisible.
    </para>
    <para>
      With multiview it may depend on <varname>gl_ViewIndex</varname>, which the counts and the indices may
      not, so it is the way to cull for one eye.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It is a member of <varname>gl_MeshPrimitivesEXT</varname>, not a variable by itself.</para>
      </listitem>
      <listitem>
        <para>
          A culled primitive keeps its place, and counts toward the number given to
          <function>SetMeshOutputsEXT</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The positions that you test cannot be read back from <varname>gl_MeshVerticesEXT</varname>. Keep
          copies.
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
          <row><entry>gl_CullPrimitiveEXT</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_CullPrimitiveEXT</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_MeshPrimitivesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>SetMeshOutputsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_CullDistance</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
