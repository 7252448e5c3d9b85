<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_SubgroupID">
  <info>
    <keywordset>
      <keyword>warp id</keyword>
      <keyword>wave index</keyword>
      <keyword>warp index</keyword>
      <keyword>subgroup_id</keyword>
      <keyword>simdgroup_index_in_threadgroup</keyword>
      <keyword>partial sum slot</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_SubgroupID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SubgroupID</refname>
    <refpurpose>the index of this subgroup (warp or wave) within its workgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_SubgroupID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_SubgroupID</varname> holds the index of this subgroup (warp, or wave) within the
      workgroup, counting from zero and staying below <varname>gl_NumSubgroups</varname>. All the lanes of a
      subgroup see the same value. Use it to give each subgroup a slot in shared memory for its partial
      result. It needs <constant>GL_KHR_shader_subgroup_basic</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It restarts in every workgroup. Combine it with <varname>gl_WorkGroupID</varname> to index a
          buffer.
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
          <row><entry>gl_SubgroupID</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SubgroupID</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_NumSubgroups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorkGroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
