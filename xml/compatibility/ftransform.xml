<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ftransform">
  <info>
    <keywordset>
      <keyword>fixed-function transform</keyword>
      <keyword>MVP</keyword>
      <keyword>position invariance</keyword>
      <keyword>z-fighting</keyword>
      <keyword>multipass</keyword>
      <keyword>legacy OpenGL</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>ftransform</refentrytitle></refmeta>
  <refnamediv>
    <refname>ftransform</refname>
    <refpurpose>transform the vertex exactly as the fixed-function pipeline would (legacy)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>ftransform</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>ftransform</function> returns the clip-space position of <varname>gl_Vertex</varname>: its
      product with the model-view and projection matrices, with the very same rounding as OpenGL uses when no
      shader is bound. It existed so that a pass drawn with a shader could be layered on a fixed-function
      pass without their depths fighting.
    </para>
    <para>
      <emphasis role="bold">Replacement:</emphasis> multiply your own position attribute by your own matrix
      uniform. If several passes must agree to the bit, use the same expression in each and declare
      <varname>gl_Position</varname> as <code>invariant</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It takes no argument and always reads the unmodified <varname>gl_Vertex</varname>, so it cannot be
          combined with skinning or displacement.
        </para>
      </listitem>
      <listitem>
        <para>
          Writing out the product with <varname>gl_ModelViewProjectionMatrix</varname> is the same
          mathematics, but need not give the same bits.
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
          <row><entry>ftransform</entry>#newin11removedin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>ftransform</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_Position</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-matrices</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fixed-function-attributes</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
