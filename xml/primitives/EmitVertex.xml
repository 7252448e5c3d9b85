<?xml version="1.0" encoding="UTF-8"?>
<refentry id="EmitVertex">
  <info>
    <keywordset>
      <keyword>geometry shader</keyword>
      <keyword>append vertex</keyword>
      <keyword>TriangleStream</keyword>
      <keyword>generate geometry</keyword>
      <keyword>add a vertex</keyword>
      <keyword>geometry amplification</keyword>
      <keyword>billboard</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>EmitVertex</refentrytitle></refmeta>
  <refnamediv>
    <refname>EmitVertex</refname>
    <refpurpose>output one vertex from a geometry shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>EmitVertex</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>EmitVertex</function> emits a vertex from a geometry shader: it appends the current values of
      <varname>gl_Position</varname> and the other outputs to the current output primitive, and returns
      nothing. Set the outputs and call it once for each vertex. A shader that never makes the call drops its
      input primitive, which is a way to cull.
    </para>
    <para>Where there are several streams, the vertex goes to stream 0.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Every output is undefined after the call. Write all of them again for each vertex, even those that
          do not change, such as <varname>gl_Layer</varname> or a flat color.
        </para>
      </listitem>
      <listitem>
        <para>Emitting more than the declared <code>max_vertices</code> has undefined results.</para>
      </listitem>
      <listitem>
        <para>
          Nothing passes through automatically. Copy what you need from <varname>gl_in</varname> and your
          inputs.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EmitVertex</entry>#newin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EmitVertex</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>EndPrimitive</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EmitStreamVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_Layer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>geometry-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
