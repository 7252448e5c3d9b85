<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rayQueryGetIntersectionBarycentricsEXT">
  <info>
    <keywordset>
      <keyword>CommittedTriangleBarycentrics</keyword> <keyword>barycentric coordinates</keyword>
      <keyword>interpolate attributes</keyword> <keyword>UV</keyword> <keyword>back face</keyword>
      <keyword>winding</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>rayQueryGetIntersectionBarycentricsEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>rayQueryGetIntersectionBarycentricsEXT</refname>
    <refname>rayQueryGetIntersectionFrontFaceEXT</refname>
    <refpurpose>where on a triangle a ray query hit, and on which side</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec2 <function>rayQueryGetIntersectionBarycentricsEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>rayQueryGetIntersectionFrontFaceEXT</function></funcdef>
        <paramdef>rayQueryEXT <parameter>q</parameter></paramdef>
        <paramdef>const bool <parameter>committed</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>q</parameter></term>
        <listitem>
          <para>An initialized ray query.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>committed</parameter></term>
        <listitem>
          <para>
            <code>true</code> for the closest hit accepted so far, <code>false</code> for the current
            candidate. It must be a constant expression.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>rayQueryGetIntersectionBarycentricsEXT</function> returns the barycentric coordinates of a
      hit on a triangle: the weights of its second and third vertices. The first vertex has the rest,
      <code>1.0 - x - y</code>. Use them to interpolate normals and texture coordinates.
    </para>
    <para>
      <function>rayQueryGetIntersectionFrontFaceEXT</function> returns <code>true</code> if the ray met the
      triangle's front, and <code>false</code> for its back.
    </para>
    <para>
      The coordinates place the hit point along the triangle's two edges. The front is the side that the
      normal points to in object space. An instance's flag can swap the sides.
    </para>
    <programlisting>vec2 rayQueryGetIntersectionBarycentricsEXT(rayQueryEXT q, bool committed) {
    vec3 v[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(q, committed, v);
    vec3 origin = rayQueryGetIntersectionObjectRayOriginEXT(q, committed);
    vec3 direction = rayQueryGetIntersectionObjectRayDirectionEXT(q, committed);
    vec3 point = origin + rayQueryGetIntersectionTEXT(q, committed) * direction;
    vec3 n = cross(v[1] - v[0], v[2] - v[0]);
    return vec2(dot(n, cross(point - v[0], v[2] - v[0])), dot(n, cross(v[1] - v[0], point - v[0]))) / dot(n, n);
}

bool rayQueryGetIntersectionFrontFaceEXT(rayQueryEXT q, bool committed) {
    vec3 v[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(q, committed, v);
    vec3 n = cross(v[1] - v[0], v[2] - v[0]);
    return dot(n, rayQueryGetIntersectionObjectRayDirectionEXT(q, committed)) &lt; 0.0;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The intersection must be a triangle. Check its type first.</para>
      </listitem>
      <listitem>
        <para><code>x</code> is the weight of vertex 1, not of vertex 0.</para>
      </listitem>
      <listitem>
        <para>
          The front follows from the winding in object space and the instance's flags, not from the
          rasterizer's state.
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
          <row><entry>rayQueryGetIntersectionBarycentricsEXT</entry>#extin46#</row>
          <row><entry>rayQueryGetIntersectionFrontFaceEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>rayQueryGetIntersectionBarycentricsEXT</entry>#neveres#</row>
          <row><entry>rayQueryGetIntersectionFrontFaceEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>rayQueryGetIntersectionTypeEXT</refentrytitle></citerefentry>,
      <citerefentry>
        <refentrytitle>rayQueryGetIntersectionTriangleVertexPositionsEXT</refentrytitle>
      </citerefentry>,
      <citerefentry><refentrytitle>gl_HitKindEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
