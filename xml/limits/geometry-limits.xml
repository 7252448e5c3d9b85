<?xml version="1.0" encoding="UTF-8"?>
<refentry id="geometry-limits">
  <info>
    <keywordset>
      <keyword>max_vertices</keyword>
      <keyword>max output vertices</keyword>
      <keyword>maxvertexcount</keyword>
      <keyword>geometry amplification</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Geometry shader limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxGeometryOutputVertices</refname>
    <refname>gl_MaxGeometryTotalOutputComponents</refname>
    <refname>gl_MaxGeometryOutputComponents</refname>
    <refname>gl_MaxGeometryInputComponents</refname>
    <refname>gl_MaxGeometryUniformComponents</refname>
    <refname>gl_MaxGeometryVaryingComponents</refname>
    <refpurpose>
      the maximum numbers of vertices and components that a geometry shader can read and emit
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryOutputVertices</varname> <initializer>256</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryTotalOutputComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryOutputComponents</varname> <initializer>128</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryInputComponents</varname> <initializer>64</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryUniformComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryVaryingComponents</varname> <initializer>64</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum sizes of a geometry shader's inputs, outputs and uniforms. Its output
      is bounded twice: by a count of vertices, and by the total data in them. The second bound is usually
      the tighter. Every device with GLSL 4.60 or ESSL 3.20 reaches these figures.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxGeometryOutputVertices</varname></entry><entry>The <code>max_vertices</code> that a shader may declare</entry></row>
          <row><entry><varname>gl_MaxGeometryTotalOutputComponents</varname></entry><entry>Scalars in all the vertices of one invocation</entry></row>
          <row><entry><varname>gl_MaxGeometryOutputComponents</varname></entry><entry>Scalars in one emitted vertex</entry></row>
          <row><entry><varname>gl_MaxGeometryInputComponents</varname></entry><entry>Scalars in one input vertex</entry></row>
          <row><entry><varname>gl_MaxGeometryUniformComponents</varname></entry><entry>Scalars in uniforms outside any block</entry></row>
          <row><entry><varname>gl_MaxGeometryVaryingComponents</varname></entry><entry>Deprecated: use the input and output limits</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The guaranteed 256 vertices leave room for a position and nothing else.</para>
      </listitem>
      <listitem>
        <para>
          The declared <code>max_vertices</code> is what counts, however few you emit, and a generous one
          can slow the shader. To produce more, run several invocations for each primitive.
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
          <row><entry>gl_MaxGeometryOutputVertices</entry>#newin15#</row>
          <row><entry>gl_MaxGeometryTotalOutputComponents</entry>#newin15#</row>
          <row><entry>gl_MaxGeometryOutputComponents</entry>#newin15#</row>
          <row><entry>gl_MaxGeometryInputComponents</entry>#newin15#</row>
          <row><entry>gl_MaxGeometryUniformComponents</entry>#newin15#</row>
          <row><entry>gl_MaxGeometryVaryingComponents</entry>#newin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxGeometryOutputVertices</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryTotalOutputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryOutputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryInputComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryUniformComponents</entry>#extines31newines32#</row>
          <row><entry>gl_MaxGeometryVaryingComponents</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>EmitVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EndPrimitive</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tessellation-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
