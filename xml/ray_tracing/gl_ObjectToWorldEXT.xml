<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ObjectToWorldEXT">
  <info>
    <keywordset>
      <keyword>ObjectToWorld3x4</keyword> <keyword>WorldToObject4x3</keyword> <keyword>model matrix</keyword>
      <keyword>instance transform</keyword> <keyword>normal matrix</keyword>
      <keyword>inverse transpose</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ObjectToWorldEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ObjectToWorldEXT</refname>
    <refname>gl_WorldToObjectEXT</refname>
    <refname>gl_ObjectToWorld3x4EXT</refname>
    <refname>gl_WorldToObject3x4EXT</refname>
    <refname>gl_ObjectToWorldNV</refname>
    <refname>gl_WorldToObjectNV</refname>
    <refpurpose>the transform of the instance that a ray hit, and its inverse</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>mat4x3</type> <varname>gl_ObjectToWorldEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>mat4x3</type> <varname>gl_WorldToObjectEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>mat3x4</type> <varname>gl_ObjectToWorld3x4EXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>mat3x4</type> <varname>gl_WorldToObject3x4EXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>mat4x3</type> <varname>gl_ObjectToWorldNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>mat4x3</type> <varname>gl_WorldToObjectNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_ObjectToWorldEXT</varname> holds the model matrix of the current instance, and
      <varname>gl_WorldToObjectEXT</varname> the transform that undoes it. Each has four columns of three
      rows, with the translation last. <varname>gl_ObjectToWorld3x4EXT</varname> and
      <varname>gl_WorldToObject3x4EXT</varname> are their transposes, for a vector on the left.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>To take into world space</entry><entry>Write</entry></row>
        </thead>
        <tbody>
          <row><entry>A point</entry><entry><code>gl_ObjectToWorldEXT * vec4(p, 1.0)</code></entry></row>
          <row>
            <entry>A direction or tangent</entry>
            <entry><code>mat3(gl_ObjectToWorldEXT) * d</code></entry>
          </row>
          <row>
            <entry>A normal</entry>
            <entry><code>normalize(n * mat3(gl_WorldToObjectEXT))</code></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Any one of the four fixes the others:</para>
    <programlisting>gl_WorldToObjectEXT = mat4x3(inverse(mat4(gl_ObjectToWorldEXT)))
gl_ObjectToWorldEXT = mat4x3(inverse(mat4(gl_WorldToObjectEXT)))
gl_ObjectToWorld3x4EXT = transpose(gl_ObjectToWorldEXT)
gl_WorldToObject3x4EXT = transpose(gl_WorldToObjectEXT)</programlisting>
    <para>
      <varname>gl_ObjectToWorldNV</varname> and <varname>gl_WorldToObjectNV</varname> are the same under
      NVIDIA's earlier extension, which has no transposed forms.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Under uneven scale, a normal transformed like a direction is in general no longer perpendicular to
          its surface.
        </para>
      </listitem>
      <listitem>
        <para>
          GLSL names a matrix by columns first, and HLSL by rows first. HLSL's
          <code>ObjectToWorld3x4()</code> is therefore <varname>gl_ObjectToWorldEXT</varname> as a matrix,
          not <varname>gl_ObjectToWorld3x4EXT</varname>.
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
          <row><entry>gl_ObjectToWorldEXT</entry>#extin46#</row>
          <row><entry>gl_WorldToObjectEXT</entry>#extin46#</row>
          <row><entry>gl_ObjectToWorld3x4EXT</entry>#extin46#</row>
          <row><entry>gl_WorldToObject3x4EXT</entry>#extin46#</row>
          <row><entry>gl_ObjectToWorldNV</entry>#extin46#</row>
          <row><entry>gl_WorldToObjectNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ObjectToWorldEXT</entry>#neveres#</row>
          <row><entry>gl_WorldToObjectEXT</entry>#neveres#</row>
          <row><entry>gl_ObjectToWorld3x4EXT</entry>#neveres#</row>
          <row><entry>gl_WorldToObject3x4EXT</entry>#neveres#</row>
          <row><entry>gl_ObjectToWorldNV</entry>#neveres#</row>
          <row><entry>gl_WorldToObjectNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ObjectRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HitTriangleVertexPositionsEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionObjectToWorldEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
