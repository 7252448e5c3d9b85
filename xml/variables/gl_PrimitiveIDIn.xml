<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_PrimitiveIDIn">
  <info>
    <keywordset>
      <keyword>input primitive id</keyword>
      <keyword>triangle index</keyword>
      <keyword>face index</keyword>
      <keyword>geometry shader input</keyword>
      <keyword>per-face data</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_PrimitiveIDIn</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_PrimitiveIDIn</refname>
    <refpurpose>the index of a geometry shader's input primitive</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_PrimitiveIDIn</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_PrimitiveIDIn</varname> holds the index of the geometry shader's input primitive, counted
      from zero in each draw and instance. It has a name of its own because, in this stage,
      <varname>gl_PrimitiveID</varname> is an output. Use it to fetch per-face data or to seed a random
      number for each face.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not forwarded. Copy it to <varname>gl_PrimitiveID</varname> if the fragment shader reads
          that.
        </para>
      </listitem>
      <listitem>
        <para>
          All invocations of an instanced geometry shader see the same number;
          <varname>gl_InvocationID</varname> tells them apart.
        </para>
      </listitem>
      <listitem>
        <para>
          After tessellation, Vulkan gives it the number of the patch, so it does not tell that patch's
          triangles apart.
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
          <row><entry>gl_PrimitiveIDIn</entry>#newin15#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_PrimitiveIDIn</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_PrimitiveID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_in</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EmitVertex</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
