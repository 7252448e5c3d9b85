<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_LocalInvocationIndex">
  <info>
    <keywordset>
      <keyword>SV_GroupIndex</keyword>
      <keyword>local_invocation_index</keyword>
      <keyword>thread_index_in_threadgroup</keyword>
      <keyword>linear thread index</keyword>
      <keyword>flat index</keyword>
      <keyword>1D index</keyword>
      <keyword>shared memory index</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_LocalInvocationIndex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_LocalInvocationIndex</refname>
    <refpurpose>the flattened, one-dimensional index of this thread within its workgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uint</type> <varname>gl_LocalInvocationIndex</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_LocalInvocationIndex</varname> holds the index of this invocation (thread) within its
      workgroup, as one number. It flattens <varname>gl_LocalInvocationID</varname>, counting along x first,
      then y, then z. It runs from 0 to one less than the number of invocations in a group, whatever the
      group's shape. Use it to index a flat <code>shared</code> array, to divide a load among the group, or
      to elect one invocation for a job.
    </para>
    <programlisting>gl_LocalInvocationIndex = gl_LocalInvocationID.x
    + gl_LocalInvocationID.y * gl_WorkGroupSize.x
    + gl_LocalInvocationID.z * gl_WorkGroupSize.x * gl_WorkGroupSize.y</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Each group has an invocation 0, so a job given to it runs once for each group, not once for the
          dispatch.
        </para>
      </listitem>
      <listitem>
        <para>
          Invocation 0 need not run first. The others need a <function>barrier</function> before they read
          what it wrote.
        </para>
      </listitem>
      <listitem>
        <para>
          HLSL calls this <code>SV_GroupIndex</code>, which is easily mistaken for the index of the group.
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
          <row><entry>gl_LocalInvocationIndex</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_LocalInvocationIndex</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_LocalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorkGroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
