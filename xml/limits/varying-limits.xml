<?xml version="1.0" encoding="UTF-8"?>
<refentry id="varying-limits">
  <info>
    <keywordset>
      <keyword>max varyings</keyword>
      <keyword>too many varyings</keyword>
      <keyword>interpolators</keyword>
      <keyword>varying packing</keyword>
      <keyword>transform feedback buffers</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Varying and transform feedback limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxVaryingComponents</refname>
    <refname>gl_MaxVaryingVectors</refname>
    <refname>gl_MaxVaryingFloats</refname>
    <refname>gl_MaxTransformFeedbackBuffers</refname>
    <refname>gl_MaxTransformFeedbackInterleavedComponents</refname>
    <refpurpose>
      the maximum size of the varyings between the vertex and fragment stages, and of transform feedback
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVaryingComponents</varname> <initializer>60</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVaryingVectors</varname> <initializer>15</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVaryingFloats</varname> <initializer>60</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTransformFeedbackBuffers</varname> <initializer>4</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTransformFeedbackInterleavedComponents</varname> <initializer>64</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum amount of data that a vertex can pass on. The first three are one
      budget, for varyings (values interpolated across a primitive), under the names that different versions
      gave it. The other two bound transform feedback, which records those outputs in buffers. The figures
      are the floors in the last version that has each name.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxVaryingComponents</varname></entry><entry>Interpolated scalars</entry></row>
          <row><entry><varname>gl_MaxVaryingVectors</varname></entry><entry>Interpolated <code>vec4</code> slots</entry></row>
          <row><entry><varname>gl_MaxVaryingFloats</varname></entry><entry>Interpolated scalars, by the oldest name</entry></row>
          <row><entry><varname>gl_MaxTransformFeedbackBuffers</varname></entry><entry>Buffers captured at once, which bounds <code>xfb_buffer</code></entry></row>
          <row><entry><varname>gl_MaxTransformFeedbackInterleavedComponents</varname></entry><entry>Scalars for each vertex in one buffer, which bounds <code>xfb_stride</code></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      In new code, use the limits of the two stages concerned:
      <varname>gl_MaxVertexOutputComponents</varname> and <varname>gl_MaxFragmentInputComponents</varname>,
      or in ESSL <varname>gl_MaxVertexOutputVectors</varname> and
      <varname>gl_MaxFragmentInputVectors</varname>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Storage comes in slots of four, and a <code>vec3</code> may waste the fourth. A program can fail
          to link while its count of scalars is still under the limit.
        </para>
      </listitem>
      <listitem>
        <para><code>xfb_stride</code> is in bytes, four to each component.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxVaryingComponents</entry>#newin13#</row>
          <row><entry>gl_MaxVaryingVectors</entry>#newin41#</row>
          <row><entry>gl_MaxVaryingFloats</entry>#newin11removedin42#</row>
          <row><entry>gl_MaxTransformFeedbackBuffers</entry>#newin44#</row>
          <row><entry>gl_MaxTransformFeedbackInterleavedComponents</entry>#newin44#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxVaryingComponents</entry>#neveres#</row>
          <row><entry>gl_MaxVaryingVectors</entry>#newines10removedines30#</row>
          <row><entry>gl_MaxVaryingFloats</entry>#neveres#</row>
          <row><entry>gl_MaxTransformFeedbackBuffers</entry>#neveres#</row>
          <row><entry>gl_MaxTransformFeedbackInterleavedComponents</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>vertex-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fragment-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EmitStreamVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>webgl1-to-webgl2</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
