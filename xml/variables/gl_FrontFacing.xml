<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FrontFacing">
  <info>
    <keywordset>
      <keyword>back face</keyword>
      <keyword>two-sided lighting</keyword>
      <keyword>double-sided</keyword>
      <keyword>winding order</keyword>
      <keyword>face orientation</keyword>
      <keyword>VFACE</keyword>
      <keyword>flip normal</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FrontFacing</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FrontFacing</refname>
    <refpurpose>whether the fragment is on the front or the back face of a triangle</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>bool</type> <varname>gl_FrontFacing</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FrontFacing</varname> holds true on the front face of a primitive, and false on its back
      face. The winding order of the vertices on screen decides that, not the normals: in OpenGL,
      counterclockwise is the front unless <code>glFrontFace</code> says otherwise. Points and lines always
      count as front-facing.
    </para>
    <para>Use it to light both sides of leaves and cloth, or to paint the inside of a cut-open model.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>While back faces are culled, it is never false. Turn culling off for two-sided materials.</para>
      </listitem>
      <listitem>
        <para>
          A mirroring transform reverses the winding, and so does flipping the vertical axis for Vulkan or
          for rendering to a texture. Switch the API's front face to match.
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
          <row><entry>gl_FrontFacing</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FrontFacing</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>faceforward</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_ClipDistance</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
