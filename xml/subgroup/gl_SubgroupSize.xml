<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupSize">
  <info>
    <keywordset>
      <keyword>warp size</keyword>
      <keyword>wave size</keyword>
      <keyword>wavefront size</keyword>
      <keyword>SIMD width</keyword>
      <keyword>WaveGetLaneCount</keyword>
      <keyword>warpSize</keyword>
      <keyword>threads_per_simdgroup</keyword>
      <keyword>wave32</keyword>
      <keyword>wave64</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupSize</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupSize</refname>
    <refname>gl_SIMDGroupSizeAMD</refname>
    <refpurpose>the number of lanes in a subgroup (the warp or wave size)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_SubgroupSize</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_SIMDGroupSizeAMD</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupSize</varname> holds the number of lanes (threads) in a subgroup, also called the
      warp or wave size: a power of two, at most 128, and most often 32 or 64 on a desktop. Use it as the
      stride when a subgroup works through an array together.
      <constant>GL_KHR_shader_subgroup_basic</constant> declares it, and the extensions for votes, ballots,
      shuffles, arithmetic, clusters and quads turn that one on.
    </para>
    <para>
      <varname>gl_SIMDGroupSizeAMD</varname> is AMD's older name for the size, and is an <code>int</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It counts places, filled or not. To count the lanes that are running, use
          <code>subgroupBallotBitCount(subgroupBallot(true))</code>.
        </para>
      </listitem>
      <listitem>
        <para>It is not a compile-time constant, so it cannot size an array or serve as a cluster size.</para>
      </listitem>
      <listitem>
        <para>
          Code that assumes 32 breaks elsewhere. Some GPUs even choose a size for each shader; in Vulkan,
          <code>VK_EXT_subgroup_size_control</code> lets you pin it.
        </para>
      </listitem>
      <listitem>
        <para>
          A device that has subgroups is only required to offer the basic extension, in compute shaders. Ask
          the API about other stages and operations.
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
          <row><entry>gl_SubgroupSize</entry>#extin14#</row>
          <row><entry>gl_SIMDGroupSizeAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupSize</entry>#extines31#</row>
          <row><entry>gl_SIMDGroupSizeAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumSubgroups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBallotBitCount</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
