<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragFullyCoveredNV">
  <info>
    <keywordset>
      <keyword>SV_InnerCoverage</keyword>
      <keyword>inner coverage</keyword>
      <keyword>underestimation</keyword>
      <keyword>conservative rasterization</keyword>
      <keyword>occluder</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragFullyCoveredNV</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragFullyCoveredNV</refname>
    <refpurpose>whether the primitive covers the whole of this pixel, under conservative rasterization</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>bool</type> <varname>gl_FragFullyCoveredNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      Conservative rasterization makes a fragment for every pixel that a primitive touches at all.
      <varname>gl_FragFullyCoveredNV</varname> tells those that lie wholly inside the primitive from those on
      its edge, so one pass gives both an outer and an inner bound on its shape.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>It is always false while conservative rasterization is off.</para>
      </listitem>
      <listitem>
        <para>
          It is about one primitive. A pixel on the edge between two triangles is fully covered by neither.
        </para>
      </listitem>
      <listitem>
        <para>
          A Vulkan device has it only if it reports <code>fullyCoveredFragmentShaderInputVariable</code>.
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
          <row><entry>gl_FragFullyCoveredNV</entry>#extin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragFullyCoveredNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SampleMaskIn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
