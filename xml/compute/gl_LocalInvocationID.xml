<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_LocalInvocationID">
  <info>
    <keywordset>
      <keyword>threadIdx</keyword>
      <keyword>SV_GroupThreadID</keyword>
      <keyword>local_invocation_id</keyword>
      <keyword>thread_position_in_threadgroup</keyword>
      <keyword>get_local_id</keyword>
      <keyword>local thread index</keyword>
      <keyword>tile coordinate</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_LocalInvocationID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_LocalInvocationID</refname>
    <refpurpose>the local thread ID: this invocation's position within its workgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_LocalInvocationID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_LocalInvocationID</varname> holds the local thread ID: the x, y and z of this invocation
      within its workgroup. It starts again from zero in every workgroup, and each component stays below
      that of <varname>gl_WorkGroupSize</varname>. It is the natural index into <code>shared</code> memory:
      each invocation loads its own cell of a tile, waits at a <function>barrier</function>, and can then
      read the cells of the others.
    </para>
    <programlisting>gl_LocalInvocationID = gl_GlobalInvocationID % gl_WorkGroupSize</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not unique in the dispatch. Used alone as a buffer index, it makes all groups fight over the
          same few elements.
        </para>
      </listitem>
      <listitem>
        <para>
          It is unsigned, so the neighbor to the left of 0 is 4294967295. Convert to <code>ivec3</code>
          before you subtract.
        </para>
      </listitem>
      <listitem>
        <para>Do not assume which invocations share a subgroup. Ask <varname>gl_SubgroupID</varname>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_LocalInvocationID</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_LocalInvocationID</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_LocalInvocationIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorkGroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_GlobalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
