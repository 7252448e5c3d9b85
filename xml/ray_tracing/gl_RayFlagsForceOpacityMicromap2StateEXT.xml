<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_RayFlagsForceOpacityMicromap2StateEXT">
  <info>
    <keywordset>
      <keyword>OMM</keyword> <keyword>opacity micromap</keyword> <keyword>alpha test</keyword>
      <keyword>foliage</keyword> <keyword>two-state</keyword> <keyword>skip any-hit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_RayFlagsForceOpacityMicromap2StateEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_RayFlagsForceOpacityMicromap2StateEXT</refname>
    <refpurpose>a ray flag that reads opacity micromaps as only opaque or transparent</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uint</type>
      <varname>gl_RayFlagsForceOpacityMicromap2StateEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <constant>gl_RayFlagsForceOpacityMicromap2StateEXT</constant> is a ray flag that resolves the unknown
      states of an opacity micromap without shader code. It comes with
      <constant>GL_EXT_opacity_micromap</constant>, for <function>traceRayEXT</function> and
      <function>rayQueryInitializeEXT</function>.
    </para>
    <para>A micromap divides a triangle into small ones, and stores a state for each:</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>State</entry><entry>Without the flag</entry><entry>With it</entry></row>
        </thead>
        <tbody>
          <row><entry>Transparent</entry><entry>Passed through</entry><entry>Passed through</entry></row>
          <row><entry>Opaque</entry><entry>An opaque hit</entry><entry>An opaque hit</entry></row>
          <row>
            <entry>Unknown, transparent</entry>
            <entry>A shader decides</entry>
            <entry>Passed through</entry>
          </row>
          <row>
            <entry>Unknown, opaque</entry>
            <entry>A shader decides</entry>
            <entry>An opaque hit</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Cutout edges become as coarse as the micromap. That suits blurry effects better than rays from the
          camera.
        </para>
      </listitem>
      <listitem>
        <para>It changes nothing for geometry that has no micromap, or a two-state one.</para>
      </listitem>
      <listitem>
        <para>
          An instance can force the same reading for all rays, and leaving the flag out does not undo that.
        </para>
      </listitem>
      <listitem>
        <para>
          A pipeline that traces rays against micromaps must be created with
          <constant>VK_PIPELINE_CREATE_RAY_TRACING_OPACITY_MICROMAP_BIT_EXT</constant>.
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
          <row><entry>gl_RayFlagsForceOpacityMicromap2StateEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_RayFlagsForceOpacityMicromap2StateEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ignoreIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
