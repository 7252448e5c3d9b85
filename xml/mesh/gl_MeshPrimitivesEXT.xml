<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_MeshPrimitivesEXT">
  <info>
    <keywordset>
      <keyword>gl_MeshPerPrimitiveEXT</keyword> <keyword>out primitives</keyword>
      <keyword>per-triangle data</keyword> <keyword>layered rendering</keyword>
      <keyword>primitive ID</keyword> <keyword>set_primitive</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_MeshPrimitivesEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MeshPrimitivesEXT</refname>
    <refname>gl_MeshPrimitivesNV</refname>
    <refpurpose>the built-in per-primitive outputs of a mesh shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>gl_MeshPerPrimitiveEXT[]</type> <varname>gl_MeshPrimitivesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>out</modifier> <type>gl_MeshPerPrimitiveNV[]</type> <varname>gl_MeshPrimitivesNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_MeshPrimitivesEXT</varname> is the array in which a mesh shader writes the built-in values
      that belong to a whole point, line or triangle. It has <code>max_primitives</code> elements, in the
      order of the index array.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Member</entry><entry>Sets</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_PrimitiveID</varname></entry>
            <entry>The number that the fragment shader reads under that name</entry>
          </row>
          <row>
            <entry><varname>gl_Layer</varname></entry>
            <entry>The layer of the framebuffer to draw in</entry>
          </row>
          <row>
            <entry><varname>gl_ViewportIndex</varname></entry>
            <entry>The viewport and scissor rectangle</entry>
          </row>
          <row>
            <entry><varname>gl_CullPrimitiveEXT</varname></entry>
            <entry>Whether to drop the primitive</entry>
          </row>
          <row>
            <entry><varname>gl_PrimitiveShadingRateEXT</varname></entry>
            <entry>The shading rate, with <constant>GL_EXT_fragment_shading_rate</constant></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>For outputs of your own with one value for each primitive, use <code>perprimitiveEXT</code>.</para>
    <para>
      <varname>gl_MeshPrimitivesNV</varname> is the array of NVIDIA's earlier mesh shaders. It has no member
      to cull a primitive, and one for the shading rate only under a further extension of NVIDIA's. It has
      <varname>gl_ViewportMask</varname>, and members for each view: see
      <varname>gl_MeshViewCountNV</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Primitives are not numbered for you. The fragment shader's <varname>gl_PrimitiveID</varname> is
          undefined unless the mesh shader writes it.
        </para>
      </listitem>
      <listitem>
        <para>
          Write only after <function>SetMeshOutputsEXT</function>, and only below the primitive count that
          you gave it. Reading is undefined.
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
          <row><entry>gl_MeshPrimitivesEXT</entry>#extin45#</row>
          <row><entry>gl_MeshPrimitivesNV</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MeshPrimitivesEXT</entry>#extines32#</row>
          <row><entry>gl_MeshPrimitivesNV</entry>#extines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_CullPrimitiveEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_MeshVerticesEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>SetMeshOutputsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PrimitiveID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mesh-shading</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
