<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_out">
  <info>
    <keywordset>
      <keyword>gl_PerVertex</keyword>
      <keyword>output patch</keyword>
      <keyword>hull shader output</keyword>
      <keyword>per-vertex outputs</keyword>
      <keyword>pass-through control shader</keyword>
      <keyword>TCS</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_out</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_out</refname>
    <refpurpose>the output control points of a tessellation control shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>gl_PerVertex</type> <varname>gl_out[]</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_out</varname> is the array of output vertices, or control points, of a tessellation control
      shader. The evaluation shader receives it as <varname>gl_in</varname>. Its length comes from
      <code>layout(vertices = N) out;</code>, and one invocation runs for each element. An element has the
      same members as a vertex shader's output, of which <varname>gl_Position</varname> is the one that
      usually matters.
    </para>
    <para>The positions can be in any space, since they are only inputs to your evaluation shader.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Writes must be spelled <code>gl_out[gl_InvocationID]</code>. Any other subscript fails to compile
          or link.
        </para>
      </listitem>
      <listitem>
        <para>
          You may read other invocations' elements, but only after a <function>barrier</function> that
          follows their writes. Writing them again takes a second barrier, after the reads.
        </para>
      </listitem>
      <listitem>
        <para>
          Nothing is copied by default. A control shader that only sets tessellation levels leaves the patch
          undefined.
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
          <row><entry>gl_out</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_out</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_TessLevelOuter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
