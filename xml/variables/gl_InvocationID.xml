<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_InvocationID">
  <info>
    <keywordset>
      <keyword>control point id</keyword>
      <keyword>output control point</keyword>
      <keyword>geometry shader instancing</keyword>
      <keyword>hull shader</keyword>
      <keyword>GS instance</keyword>
      <keyword>patch vertex index</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_InvocationID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_InvocationID</refname>
    <refpurpose>
      the index of this invocation within its tessellation patch or geometry shader primitive
    </refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InvocationID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_InvocationID</varname> holds the index, from zero, of this invocation among those that run
      for one patch or primitive.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Stage</entry><entry>Runs once for each</entry><entry>Count set by</entry></row>
        </thead>
        <tbody>
          <row><entry>Tessellation control</entry><entry>Control point of the output patch</entry><entry><code>layout(vertices = N) out;</code></entry></row>
          <row><entry>Geometry</entry><entry>Requested copy, such as a cube face or an eye</entry><entry><code>layout(invocations = N) in;</code></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A control shader may write a per-vertex output only at this index, and the subscript must be the
          name itself. A variable holding the same value is a compile-time or link-time error.
        </para>
      </listitem>
      <listitem>
        <para>
          If the output patch is larger than the input patch, the higher IDs have no element in
          <varname>gl_in</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          It has nothing to do with instanced drawing (<varname>gl_InstanceID</varname>) or compute shaders
          (<varname>gl_LocalInvocationID</varname>).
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
          <row><entry>gl_InvocationID</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_InvocationID</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ViewportIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
