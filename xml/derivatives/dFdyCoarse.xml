<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dFdyCoarse">
  <info>
    <keywordset>
      <keyword>ddy_coarse</keyword>
      <keyword>dpdyCoarse</keyword>
      <keyword>partial derivative</keyword>
      <keyword>per-quad derivative</keyword>
      <keyword>cheap derivative</keyword>
      <keyword>quad</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dFdyCoarse</refentrytitle></refmeta>
  <refnamediv>
    <refname>dFdyCoarse</refname>
    <refpurpose>derivative in y that a whole pixel quad may share</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>dFdyCoarse</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The value to difference, typically a texture coordinate.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dFdyCoarse</function> returns the partial derivative of <parameter>p</parameter> in window
      y, typically taken in one column of a quad and reused for the other. It suits gradients that you
      compute once at the top of a shader and pass to <function>textureGrad</function> later, inside a
      branch or a parallax loop where derivatives are no longer available. The driver picks the column. If
      the row with the lesser y is numbered 0 and 1, as in Vulkan:
    </para>
    <programlisting>dFdyCoarse(p) == subgroupQuadBroadcast(p, 2u) - subgroupQuadBroadcast(p, 0u) ||
    dFdyCoarse(p) == subgroupQuadBroadcast(p, 3u) - subgroupQuadBroadcast(p, 1u)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Lighting computed straight from it is typically constant over each quad, and looks like half the
          resolution. Use <function>dFdyFine</function> for bump mapping.
        </para>
      </listitem>
      <listitem>
        <para>The call itself must be in uniform control flow.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdyCoarse</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdyCoarse</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
