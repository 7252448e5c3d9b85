<?xml version="1.0" encoding="UTF-8"?>
<refentry id="EmitStreamVertex">
  <info>
    <keywordset>
      <keyword>vertex stream</keyword>
      <keyword>stream output</keyword>
      <keyword>transform feedback</keyword>
      <keyword>XFB</keyword>
      <keyword>multiple streams</keyword>
      <keyword>geometry shader</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>EmitStreamVertex</refentrytitle></refmeta>
  <refnamediv>
    <refname>EmitStreamVertex</refname>
    <refpurpose>output one vertex from a geometry shader to a chosen transform feedback stream</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>EmitStreamVertex</function></funcdef>
        <paramdef>int <parameter>stream</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>stream</parameter></term>
        <listitem>
          <para>
            The number of the stream, as a constant expression. OpenGL provides at least four, counted from
            0.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>EmitStreamVertex</function> emits a vertex from a geometry shader to the vertex stream
      <parameter>stream</parameter>, and returns nothing. One shader can thus sort its results into several
      lists. Assign outputs to streams with <code>layout(stream = 1)</code> and so on; the call then records
      the outputs of that stream as one vertex, for transform feedback to capture. In OpenGL only stream 0
      goes on to be rasterized.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The shader's output type must be <code>points</code>.</para>
      </listitem>
      <listitem>
        <para>The call leaves the outputs of all streams undefined, not only those of the one it wrote.</para>
      </listitem>
      <listitem>
        <para>A computed stream number does not compile. Branch, with a literal in each call.</para>
      </listitem>
      <listitem>
        <para>The vertices of all streams count toward the one <code>max_vertices</code>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EmitStreamVertex</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EmitStreamVertex</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>EmitVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EndStreamPrimitive</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>varying-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
