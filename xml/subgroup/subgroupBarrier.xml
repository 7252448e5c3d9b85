<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupBarrier">
  <info>
    <keywordset>
      <keyword>__syncwarp</keyword>
      <keyword>simdgroup_barrier</keyword>
      <keyword>warp sync</keyword>
      <keyword>wave barrier</keyword>
      <keyword>synchronize lanes</keyword>
      <keyword>warp-synchronous</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupBarrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupBarrier</refname>
    <refpurpose>execution and memory barrier for the subgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>subgroupBarrier</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupBarrier</function> is an execution and memory barrier for the subgroup: no active
      lane (thread) gets past it until all of them have reached it. After it, a lane can read what the
      others wrote to shared memory, or to <code>coherent</code> buffers and images. It does not wait for
      the rest of the workgroup, and so can cost less than <function>barrier</function>. It is part of
      <constant>GL_KHR_shader_subgroup_basic</constant>.
    </para>
    <para>Shuffles and reductions need no barrier. This is only for data that goes through memory.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Lanes seem to run in lockstep, but leaving the call out is still a race: the compiler may reorder
          the accesses, and some GPUs schedule lanes separately.
        </para>
      </listitem>
      <listitem>
        <para>
          It waits only for lanes that are active at the call. A lane on the other side of a branch may not
          have written yet.
        </para>
      </listitem>
      <listitem>
        <para>Data from another subgroup needs <function>barrier</function>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBarrier</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupBarrier</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
