<?xml version="1.0" encoding="UTF-8"?>
<refentry id="EndStreamPrimitive">
  <info>
    <keywordset>
      <keyword>vertex stream</keyword>
      <keyword>stream output</keyword>
      <keyword>restart strip</keyword>
      <keyword>transform feedback</keyword>
      <keyword>geometry shader</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>EndStreamPrimitive</refentrytitle></refmeta>
  <refnamediv>
    <refname>EndStreamPrimitive</refname>
    <refpurpose>finish the current primitive on one of a geometry shader's streams</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>EndStreamPrimitive</function></funcdef>
        <paramdef>int <parameter>stream</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>stream</parameter></term>
        <listitem>
          <para>Which stream to act on. It must be known at compile time.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>EndStreamPrimitive</function> completes the current output primitive on the vertex stream
      <parameter>stream</parameter>, as <function>EndPrimitive</function> does on stream 0. It adds no
      vertex, returns nothing, and leaves the other streams as they are. You will seldom need it. OpenGL
      allows numbered streams only with point output, and a point is complete as soon as it is emitted.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          With a line or triangle strip as the output type, a program that calls it fails to compile or
          link.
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
          <row><entry>EndStreamPrimitive</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EndStreamPrimitive</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>EmitStreamVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EndPrimitive</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
