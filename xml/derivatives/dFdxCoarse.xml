<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dFdxCoarse">
  <info>
    <keywordset>
      <keyword>ddx_coarse</keyword>
      <keyword>dpdxCoarse</keyword>
      <keyword>partial derivative</keyword>
      <keyword>per-quad derivative</keyword>
      <keyword>cheap derivative</keyword>
      <keyword>quad</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dFdxCoarse</refentrytitle></refmeta>
  <refnamediv>
    <refname>dFdxCoarse</refname>
    <refpurpose>derivative in x that a whole pixel quad may share</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>dFdxCoarse</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>A value that varies smoothly across the quad.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dFdxCoarse</function> returns the partial derivative of <parameter>p</parameter> in window
      x, and allows the GPU to work out one difference for all four fragments of a quad. That can be cheaper
      than <function>dFdxFine</function>, and is good enough for choosing a mip level. For a value that is
      linear on the screen, the two agree. The result is the right value minus the left, in a row of the
      driver's choice:
    </para>
    <programlisting>dFdxCoarse(p) == subgroupQuadBroadcast(p, 1u) - subgroupQuadBroadcast(p, 0u) ||
    dFdxCoarse(p) == subgroupQuadBroadcast(p, 3u) - subgroupQuadBroadcast(p, 2u)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The difference may come from the other row, and not involve this fragment at all. You cannot
          rebuild a neighbor's value from it.
        </para>
      </listitem>
      <listitem>
        <para>
          Which row is used is the driver's choice, so images may differ slightly between GPUs. A coarse
          derivative of a coarse derivative may be zero.
        </para>
      </listitem>
      <listitem>
        <para>It is no safer than the others in a branch that only part of the quad takes.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdxCoarse</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdxCoarse</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidthCoarse</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
