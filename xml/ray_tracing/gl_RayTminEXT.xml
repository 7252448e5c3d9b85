<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_RayTminEXT">
  <info>
    <keywordset>
      <keyword>RayTMin</keyword> <keyword>RayTCurrent</keyword> <keyword>hit distance</keyword>
      <keyword>ray length</keyword> <keyword>ray extent</keyword> <keyword>depth</keyword>
      <keyword>tnear</keyword> <keyword>tfar</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_RayTminEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_RayTminEXT</refname>
    <refname>gl_RayTmaxEXT</refname>
    <refname>gl_HitTEXT</refname>
    <refname>gl_RayTminNV</refname>
    <refname>gl_RayTmaxNV</refname>
    <refname>gl_HitTNV</refname>
    <refpurpose>the interval of the current ray, and the distance along it to the hit</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_RayTminEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_RayTmaxEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_HitTEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_RayTminNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_RayTmaxNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>float</type> <varname>gl_HitTNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_RayTminEXT</varname> and <varname>gl_RayTmaxEXT</varname> hold the ends of the interval in
      which the ray looks for hits, as values of t in <code>origin + t * direction</code>. The near end stays
      as it was passed to <function>traceRayEXT</function>. The far end moves in with each accepted hit:
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Stage</entry><entry><varname>gl_RayTmaxEXT</varname> holds</entry></row>
        </thead>
        <tbody>
          <row>
            <entry>Intersection</entry>
            <entry>
              The t of the nearest hit accepted so far, or the ray's own far end if there is none
            </entry>
          </row>
          <row><entry>Any-hit</entry><entry>The t of the hit being examined</entry></row>
          <row><entry>Closest-hit</entry><entry>The t of the hit being shaded</entry></row>
          <row>
            <entry>Miss</entry>
            <entry>The far end that was passed to <function>traceRayEXT</function></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      <varname>gl_HitTEXT</varname> is a second name for <varname>gl_RayTmaxEXT</varname>. All three are the
      same in world space and in object space.
    </para>
    <para>The hit on a triangle is where the ray crosses its plane:</para>
    <programlisting>n = cross(gl_HitTriangleVertexPositionsEXT[1] - gl_HitTriangleVertexPositionsEXT[0],
          gl_HitTriangleVertexPositionsEXT[2] - gl_HitTriangleVertexPositionsEXT[0])
gl_HitTEXT = dot(n, gl_HitTriangleVertexPositionsEXT[0] - gl_ObjectRayOriginEXT)
    / dot(n, gl_ObjectRayDirectionEXT)    if gl_HitKindEXT >= gl_HitKindFrontFacingTriangleEXT
gl_RayTmaxEXT = gl_HitTEXT</programlisting>
    <para>
      <varname>gl_RayTminNV</varname>, <varname>gl_RayTmaxNV</varname> and <varname>gl_HitTNV</varname> are
      the same under NVIDIA's earlier extension.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>t is a distance in world units only if the ray's world-space direction has unit length.</para>
      </listitem>
      <listitem>
        <para>
          In an intersection shader, <varname>gl_RayTmaxEXT</varname> can change at each
          <function>reportIntersectionEXT</function>. A copy from before the call may be out of date.
        </para>
      </listitem>
      <listitem>
        <para>
          A hit shader cannot read the ray's original far end. Pass it in the payload if you need it.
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
          <row><entry>gl_RayTminEXT</entry>#extin46#</row>
          <row><entry>gl_RayTmaxEXT</entry>#extin46#</row>
          <row><entry>gl_HitTEXT</entry>#extin46#</row>
          <row><entry>gl_RayTminNV</entry>#extin46#</row>
          <row><entry>gl_RayTmaxNV</entry>#extin46#</row>
          <row><entry>gl_HitTNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_RayTminEXT</entry>#neveres#</row>
          <row><entry>gl_RayTmaxEXT</entry>#neveres#</row>
          <row><entry>gl_HitTEXT</entry>#neveres#</row>
          <row><entry>gl_RayTminNV</entry>#neveres#</row>
          <row><entry>gl_RayTmaxNV</entry>#neveres#</row>
          <row><entry>gl_HitTNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_WorldRayOriginEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reportIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionTEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
