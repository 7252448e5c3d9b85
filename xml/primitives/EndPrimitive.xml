<?xml version="1.0" encoding="UTF-8"?>
<refentry id="EndPrimitive">
  <info>
    <keywordset>
      <keyword>geometry shader</keyword>
      <keyword>restart strip</keyword>
      <keyword>cut strip</keyword>
      <keyword>triangle strip</keyword>
      <keyword>line strip</keyword>
      <keyword>separate triangles</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>EndPrimitive</refentrytitle></refmeta>
  <refnamediv>
    <refname>EndPrimitive</refname>
    <refpurpose>finish the current strip in a geometry shader and start another</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>EndPrimitive</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>EndPrimitive</function> completes a geometry shader's current output primitive, so that the
      next <function>EmitVertex</function> begins a separate line or triangle strip. It returns nothing.
      Within a strip, each new vertex joins on to those before it. To output independent triangles, call it
      after every third vertex.
    </para>
    <para>The last strip is closed for you when the shader ends, and point output never needs the call.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It adds no vertex. A strip that is too short to make one line or triangle is dropped silently.
        </para>
      </listitem>
      <listitem>
        <para>
          <code>max_vertices</code> covers the whole invocation. Starting a new strip does not reset the
          count.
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
          <row><entry>EndPrimitive</entry>#newin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>EndPrimitive</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>EmitVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EndStreamPrimitive</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>geometry-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
