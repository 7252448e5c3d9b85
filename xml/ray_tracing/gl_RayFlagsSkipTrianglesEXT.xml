<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_RayFlagsSkipTrianglesEXT">
  <info>
    <keywordset>
      <keyword>primitive culling</keyword> <keyword>primitive_culling</keyword>
      <keyword>skip procedural primitives</keyword> <keyword>triangles only</keyword>
      <keyword>bounding box</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_RayFlagsSkipTrianglesEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_RayFlagsSkipTrianglesEXT</refname>
    <refname>gl_RayFlagsSkipAABBEXT</refname>
    <refpurpose>ray flags that skip all triangles, or all procedural boxes</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsSkipTrianglesEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsSkipAABBEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <constant>gl_RayFlagsSkipTrianglesEXT</constant> is a ray flag that makes the ray pass through every
      triangle. <constant>gl_RayFlagsSkipAABBEXT</constant> does the same for every axis-aligned bounding box,
      so no intersection shader runs and a ray query offers no box. They join the other ray flags with
      <code>|</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The shader must also declare <code>layout(primitive_culling);</code> at global scope. Without that
          line, using either bit is undefined, even as a plain number.
        </para>
      </listitem>
      <listitem>
        <para>
          Setting both is undefined. So is joining <constant>gl_RayFlagsSkipTrianglesEXT</constant> with a
          flag that culls triangles by their facing.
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
          <row><entry>gl_RayFlagsSkipTrianglesEXT</entry>#extin46#</row>
          <row><entry>gl_RayFlagsSkipAABBEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_RayFlagsSkipTrianglesEXT</entry>#neveres#</row>
          <row><entry>gl_RayFlagsSkipAABBEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryInitializeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
