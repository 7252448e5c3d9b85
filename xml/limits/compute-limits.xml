<?xml version="1.0" encoding="UTF-8"?>
<refentry id="compute-limits">
  <info>
    <keywordset>
      <keyword>max threads per group</keyword>
      <keyword>max local size</keyword>
      <keyword>max dispatch size</keyword>
      <keyword>thread block size</keyword>
      <keyword>grid size</keyword>
      <keyword>shared memory size</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Compute shader limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxComputeWorkGroupSize</refname>
    <refname>gl_MaxComputeWorkGroupCount</refname>
    <refname>gl_MaxComputeUniformComponents</refname>
    <refpurpose>the maximum workgroup size, and the maximum number of workgroups in a dispatch</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>ivec3</type> <varname>gl_MaxComputeWorkGroupSize</varname> <initializer>ivec3(1024, 1024, 64)</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>ivec3</type> <varname>gl_MaxComputeWorkGroupCount</varname> <initializer>ivec3(65535, 65535, 65535)</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxComputeUniformComponents</varname> <initializer>1024</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum size of a workgroup, in invocations (threads), and the maximum number
      of workgroups in a dispatch, each for the three axes. The figures are what GLSL 4.60 and ESSL 3.20
      guarantee.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxComputeWorkGroupSize</varname></entry><entry><code>local_size_x</code>, <code>local_size_y</code> and <code>local_size_z</code>, each by itself</entry></row>
          <row><entry><varname>gl_MaxComputeWorkGroupCount</varname></entry><entry>Workgroups along x, y and z in one dispatch</entry></row>
          <row><entry><varname>gl_MaxComputeUniformComponents</varname></entry><entry>Scalars in uniforms outside any block</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      Two more limits have no constant, and must be asked of the API.
      <constant>GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS</constant> bounds the product of the three sizes, and
      is at least 1024 in OpenGL and 128 in OpenGL ES.
      <constant>GL_MAX_COMPUTE_SHARED_MEMORY_SIZE</constant> bounds <code>shared</code> variables.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          You cannot have the largest size on all axes at once. Even 16 by 16 is more than OpenGL ES
          guarantees.
        </para>
      </listitem>
      <listitem>
        <para>
          With groups of 64, one axis may run out just short of 4.2 million invocations. Spread the work
          over a second axis, or loop as shown under <varname>gl_NumWorkGroups</varname>.
        </para>
      </listitem>
      <listitem>
        <para>The two vectors are signed, while the IDs that you compare them with are unsigned.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxComputeWorkGroupSize</entry>#newin43#</row>
          <row><entry>gl_MaxComputeWorkGroupCount</entry>#newin43#</row>
          <row><entry>gl_MaxComputeUniformComponents</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxComputeWorkGroupSize</entry>#newines31#</row>
          <row><entry>gl_MaxComputeWorkGroupCount</entry>#newines31#</row>
          <row><entry>gl_MaxComputeUniformComponents</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_WorkGroupSize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_NumWorkGroups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>choosing-a-local-size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
