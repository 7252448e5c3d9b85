<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_NumWorkGroups">
  <info>
    <keywordset>
      <keyword>gridDim</keyword>
      <keyword>grid size</keyword>
      <keyword>num_workgroups</keyword>
      <keyword>threadgroups_per_grid</keyword>
      <keyword>get_num_groups</keyword>
      <keyword>thread group count</keyword>
      <keyword>grid-stride loop</keyword>
      <keyword>total threads</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_NumWorkGroups</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_NumWorkGroups</refname>
    <refpurpose>the dispatch size: the number of workgroups along each axis</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_NumWorkGroups</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_NumWorkGroups</varname> holds the number of workgroups (thread groups) in the dispatch
      along x, y and z: the three counts given to <code>glDispatchCompute</code> or
      <code>vkCmdDispatch</code>, or read from the buffer of an indirect dispatch. Every invocation sees the
      same value. Pass 1 for an axis that you do not use: a 0 on any axis launches nothing.
    </para>
    <para>
      Multiply it by <varname>gl_WorkGroupSize</varname> for the size of the whole grid in invocations. That
      is the step of a grid-stride loop, which covers any amount of data with a dispatch of fixed size.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It counts groups, not invocations. Passing an image's width to the dispatch call launches a whole
          group for each column.
        </para>
      </listitem>
      <listitem>
        <para>
          The grid is usually rounded up, so it is not the size of your data. Get that from a uniform,
          <function>imageSize</function> or the buffer's length.
        </para>
      </listitem>
      <listitem>
        <para>Only 65535 groups on each axis are guaranteed.</para>
      </listitem>
      <listitem>
        <para>HLSL has no such input, so translators have to supply it in a constant buffer.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_NumWorkGroups</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_NumWorkGroups</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_WorkGroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_WorkGroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_GlobalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>choosing-a-local-size</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
