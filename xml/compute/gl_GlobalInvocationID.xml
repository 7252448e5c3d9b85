<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_GlobalInvocationID">
  <info>
    <keywordset>
      <keyword>thread id</keyword>
      <keyword>global thread index</keyword>
      <keyword>SV_DispatchThreadID</keyword>
      <keyword>global_invocation_id</keyword>
      <keyword>thread_position_in_grid</keyword>
      <keyword>get_global_id</keyword>
      <keyword>compute pixel coordinate</keyword>
      <keyword>work item</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_GlobalInvocationID</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_GlobalInvocationID</refname>
    <refpurpose>the global thread ID: this invocation's position in the whole dispatch</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_GlobalInvocationID</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_GlobalInvocationID</varname> holds the global thread ID: the x, y and z of this invocation
      in the whole dispatch, as if the workgroups were laid edge to edge in one grid. No two invocations of
      a dispatch have the same value, so most shaders use it directly as the element, pixel or voxel to work
      on. It is the corner of the group plus the place within it:
    </para>
    <programlisting>gl_GlobalInvocationID = gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A dispatch is made of whole groups. Unless your data divides evenly, some invocations land beyond
          its end and must not touch memory.
        </para>
      </listitem>
      <listitem>
        <para>
          If the shader has a <function>barrier</function>, those spare invocations must still reach it.
          Guard the loads and stores instead of returning early.
        </para>
      </listitem>
      <listitem>
        <para>
          Image functions take signed coordinates, so convert to <code>ivec2</code>. For normalized
          coordinates, add a half before dividing by the size.
        </para>
      </listitem>
      <listitem>
        <para>There is no flat global index. Build one from the width of your data.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_GlobalInvocationID</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_GlobalInvocationID</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_WorkGroupID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_LocalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumWorkGroups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>choosing-a-local-size</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
