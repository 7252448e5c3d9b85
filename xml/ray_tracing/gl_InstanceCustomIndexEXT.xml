<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_InstanceCustomIndexEXT">
  <info>
    <keywordset>
      <keyword>InstanceID</keyword> <keyword>GeometryIndex</keyword> <keyword>material index</keyword>
      <keyword>object ID</keyword> <keyword>submesh</keyword> <keyword>bindless</keyword>
      <keyword>TLAS</keyword> <keyword>BLAS</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_InstanceCustomIndexEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_InstanceCustomIndexEXT</refname>
    <refname>gl_GeometryIndexEXT</refname>
    <refname>gl_InstanceCustomIndexNV</refname>
    <refpurpose>the custom index of the instance that a ray hit, and the geometry within it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InstanceCustomIndexEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_GeometryIndexEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_InstanceCustomIndexNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_InstanceCustomIndexEXT</varname> holds the number that the application stored in the
      instance that the ray met. <varname>gl_GeometryIndexEXT</varname> holds the index of the geometry within
      that instance's bottom-level acceleration structure.
    </para>
    <para>With two core names, these tell a shader where to look up vertices and materials:</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Variable</entry><entry>Identifies</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_InstanceID</varname></entry>
            <entry>The instance, by its place in the top-level structure</entry>
          </row>
          <row>
            <entry><varname>gl_InstanceCustomIndexEXT</varname></entry>
            <entry>Whatever you choose; instances may share a value</entry>
          </row>
          <row>
            <entry><varname>gl_GeometryIndexEXT</varname></entry>
            <entry>The geometry within the instance</entry>
          </row>
          <row>
            <entry><varname>gl_PrimitiveID</varname></entry>
            <entry>The triangle or box within the geometry</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      <varname>gl_InstanceCustomIndexNV</varname> is the custom index under NVIDIA's earlier extension, which
      has no index of the geometry.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          What HLSL calls the instance ID is the custom index. Its instance index is
          <varname>gl_InstanceID</varname>.
        </para>
      </listitem>
      <listitem>
        <para>
          The custom index has 24 bits, so it runs from 0 to 16777215. A stored -1 does not come back
          negative.
        </para>
      </listitem>
      <listitem>
        <para><varname>gl_PrimitiveID</varname> starts again from zero in each geometry.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_InstanceCustomIndexEXT</entry>#extin46#</row>
          <row><entry>gl_GeometryIndexEXT</entry>#extin46#</row>
          <row><entry>gl_InstanceCustomIndexNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_InstanceCustomIndexEXT</entry>#neveres#</row>
          <row><entry>gl_GeometryIndexEXT</entry>#neveres#</row>
          <row><entry>gl_InstanceCustomIndexNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_PrimitiveID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryGetIntersectionInstanceIdEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetInstanceIdEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
