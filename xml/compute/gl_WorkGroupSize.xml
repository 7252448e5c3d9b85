<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_WorkGroupSize">
  <info>
    <keywordset>
      <keyword>blockDim</keyword>
      <keyword>numthreads</keyword>
      <keyword>local_size_x</keyword>
      <keyword>workgroup_size</keyword>
      <keyword>threads_per_threadgroup</keyword>
      <keyword>get_local_size</keyword>
      <keyword>block size</keyword>
      <keyword>thread group size</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_WorkGroupSize</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_WorkGroupSize</refname>
    <refpurpose>the local size: the number of threads in a workgroup along each axis</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>uvec3</type> <varname>gl_WorkGroupSize</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_WorkGroupSize</varname> holds the number of invocations (threads) in a workgroup along x,
      y and z. It repeats the <code>local_size_x</code>, <code>local_size_y</code> and
      <code>local_size_z</code> of the shader's layout declaration, with 1 for any that you left out. Unlike
      the other compute variables it is a compile-time constant. Size <code>shared</code> arrays and loops
      with it, and retuning the shader becomes a change to one line.
    </para>
    <para>
      A total of 64, such as 8 by 8 for images, is a sound first choice: it fills whole subgroups on most
      GPUs and is within every limit guaranteed for compute shaders.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Using it above the layout declaration is an error, but glslang can let it pass and read the size
          as 1. Watch for included code that comes first.
        </para>
      </listitem>
      <listitem>
        <para>
          The application must divide its work by the same numbers. Ask the linked program for
          <constant>GL_COMPUTE_WORK_GROUP_SIZE</constant> instead of keeping a second copy.
        </para>
      </listitem>
      <listitem>
        <para>
          The product of the three sizes has a limit of its own, which can be as low as 128 on OpenGL ES and
          Vulkan.
        </para>
      </listitem>
      <listitem>
        <para>
          With <code>local_size_x_id</code> and its relatives, in SPIR-V, it is a specialization constant.
          The application can then override the numbers in the source.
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
          <row><entry>gl_WorkGroupSize</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_WorkGroupSize</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_LocalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumWorkGroups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SubgroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>choosing-a-local-size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
