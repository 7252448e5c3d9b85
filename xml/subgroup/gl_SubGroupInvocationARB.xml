<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubGroupInvocationARB">
  <info>
    <keywordset>
      <keyword>lane ID</keyword>
      <keyword>warp size</keyword>
      <keyword>wave size</keyword>
      <keyword>SIMD width</keyword>
      <keyword>WaveGetLaneIndex</keyword>
      <keyword>WaveGetLaneCount</keyword>
      <keyword>thread index</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubGroupInvocationARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubGroupInvocationARB</refname>
    <refname>gl_SubGroupSizeARB</refname>
    <refpurpose>the index of this lane in its subgroup, and the number of lanes</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_SubGroupInvocationARB</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>uniform</modifier> <type>uint</type> <varname>gl_SubGroupSizeARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubGroupSizeARB</varname> holds the number of lanes that a subgroup has room for, which is
      at most 64. <varname>gl_SubGroupInvocationARB</varname> holds this invocation's lane, from 0 to one
      less than that. It is the invocation's bit in a ballot, and the index by which
      <function>readInvocationARB</function> finds it.
    </para>
    <para>Their successors are in <constant>GL_KHR_shader_subgroup_basic</constant>:</para>
    <programlisting>gl_SubGroupInvocationARB = gl_SubgroupInvocationID
gl_SubGroupSizeARB = gl_SubgroupSize</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The size is a uniform, not a constant, so it cannot size an array.</para>
      </listitem>
      <listitem>
        <para>
          A subgroup need not be full, and lane 0 need not be active. To pick one lane, compare the index
          with its own <function>readFirstInvocationARB</function>.
        </para>
      </listitem>
      <listitem>
        <para>Nothing ties the index to <varname>gl_LocalInvocationIndex</varname>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubGroupInvocationARB</entry>#extin45#</row>
          <row><entry>gl_SubGroupSizeARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubGroupInvocationARB</entry>#neveres#</row>
          <row><entry>gl_SubGroupSizeARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ballotARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>readInvocationARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
