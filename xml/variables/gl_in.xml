<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_in">
  <info>
    <keywordset>
      <keyword>gl_PerVertex</keyword>
      <keyword>input patch</keyword>
      <keyword>per-vertex inputs</keyword>
      <keyword>geometry shader input</keyword>
      <keyword>adjacency</keyword>
      <keyword>control points</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_in</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_in</refname>
    <refpurpose>the input vertices of a geometry or tessellation shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>gl_PerVertex</type> <varname>gl_in[]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_in</varname> is the array of input vertices of a geometry or tessellation shader. Each
      element is a <code>gl_PerVertex</code> block that holds the previous stage's built-in outputs for one
      vertex. The members are <varname>gl_Position</varname>, <varname>gl_PointSize</varname>,
      <varname>gl_ClipDistance</varname> and <varname>gl_CullDistance</varname>; core ESSL has only the
      first.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Input</entry><entry>Vertices</entry></row>
        </thead>
        <tbody>
          <row><entry><code>points</code></entry><entry>1</entry></row>
          <row><entry><code>lines</code></entry><entry>2</entry></row>
          <row><entry><code>triangles</code></entry><entry>3</entry></row>
          <row><entry><code>lines_adjacency</code></entry><entry>4</entry></row>
          <row><entry><code>triangles_adjacency</code></entry><entry>6, of which 0, 2 and 4 are the triangle itself</entry></row>
          <row><entry>A patch</entry><entry><varname>gl_PatchVerticesIn</varname></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          In tessellation shaders, <code>gl_in.length()</code> is the maximum patch size, not the size of
          this patch.
        </para>
      </listitem>
      <listitem>
        <para>
          A member that the previous stage did not write is undefined, and nothing passes through to the next
          stage unless you copy it.
        </para>
      </listitem>
      <listitem>
        <para>
          Your own varyings are not members. Declare them as separate arrays, such as
          <code>in vec3 normal[];</code>.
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
          <row><entry>gl_in (geometry)</entry>#newin15#</row>
          <row><entry>gl_in (tessellation)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_in</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PatchVerticesIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EmitVertex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
