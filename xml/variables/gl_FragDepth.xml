<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragDepth">
  <refmeta><refentrytitle>gl_FragDepth</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragDepth</refname>
    <refpurpose>override the depth that a fragment is tested and stored with</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>float</type> <varname>gl_FragDepth</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      Writing <varname>gl_FragDepth</varname> replaces the rasterized depth. It lets ray-marched surfaces
      and sphere impostors intersect ordinary geometry correctly. The value is a window depth like
      <code>gl_FragCoord.z</code>, normally from 0 to 1, and not a distance or a clip-space coordinate. A
      shader that never writes it gets the rasterized depth.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          If any path writes it, every path must. Assign <code>gl_FragCoord.z</code> first as a default.
        </para>
      </listitem>
      <listitem>
        <para>
          The depth test must now wait for the shader, so hidden fragments are no longer skipped. From GLSL
          4.20, a promise such as <code>layout(depth_greater) out float gl_FragDepth;</code> can win some of
          that back. Break the promise and the depth test may go either way.
        </para>
      </listitem>
      <listitem>
        <para>
          Under <code>layout(early_fragment_tests) in;</code> the test has already happened, and what you
          write is ignored.
        </para>
      </listitem>
      <listitem>
        <para>
          WebGL 1 needs <constant>GL_EXT_frag_depth</constant>, which names it <code>gl_FragDepthEXT</code>.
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
          <row><entry>gl_FragDepth</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragDepth</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DepthRange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
