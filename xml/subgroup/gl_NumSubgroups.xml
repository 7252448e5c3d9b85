<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_NumSubgroups">
  <info>
    <keywordset>
      <keyword>warps per block</keyword>
      <keyword>wave count</keyword>
      <keyword>number of warps</keyword>
      <keyword>num_subgroups</keyword>
      <keyword>simdgroups_per_threadgroup</keyword>
      <keyword>workgroup reduction</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_NumSubgroups</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_NumSubgroups</refname>
    <refpurpose>the number of subgroups (warps or waves) in the workgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_NumSubgroups</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_NumSubgroups</varname> holds the number of subgroups (warps, or waves) in the workgroup. It
      says how many partial results to expect when each subgroup produces one. It is at least 1, and the same
      throughout the workgroup, so a loop over it may contain a <function>barrier</function>. Enable
      <constant>GL_KHR_shader_subgroup_basic</constant> to use it.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Do not work it out by dividing the workgroup's size by <varname>gl_SubgroupSize</varname>.
          Subgroups can be partly empty.
        </para>
      </listitem>
      <listitem>
        <para>
          A shared array cannot be sized by it. Allow for the smallest subgroup size that you support.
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
          <row><entry>gl_NumSubgroups</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_NumSubgroups</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_SubgroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorkGroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>choosing-a-local-size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
