<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupInvocationID">
  <info>
    <keywordset>
      <keyword>lane id</keyword>
      <keyword>laneid</keyword>
      <keyword>WaveGetLaneIndex</keyword>
      <keyword>thread index in warp</keyword>
      <keyword>subgroup_invocation_id</keyword>
      <keyword>thread_index_in_simdgroup</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupInvocationID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupInvocationID</refname>
    <refpurpose>the lane ID: this thread's index within its subgroup (warp or wave)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_SubgroupInvocationID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupInvocationID</varname> holds the lane ID: the index of this invocation (thread)
      within its subgroup. It counts from zero, and is always below <varname>gl_SubgroupSize</varname>. It
      is the address that shuffles and broadcasts use, the position of this lane's bit in a ballot, and the
      order in which scans run. It comes with <constant>GL_KHR_shader_subgroup_basic</constant>.
    </para>
    <programlisting>gl_SubgroupInvocationID = subgroupBallotBitCount(gl_SubgroupLtMask)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Lane 0 may be inactive. To have one lane do something, ask <function>subgroupElect</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          GLSL does not tie it to <varname>gl_LocalInvocationIndex</varname>. When the order of a scan
          matters, choose your data by lane and <varname>gl_SubgroupID</varname>.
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
          <row><entry>gl_SubgroupInvocationID</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupInvocationID</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupElect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
