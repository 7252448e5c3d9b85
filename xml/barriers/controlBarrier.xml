<?xml version="1.0" encoding="UTF-8"?>
<refentry id="controlBarrier">
  <info>
    <keywordset>
      <keyword>synchronize threads</keyword>
      <keyword>__syncthreads</keyword>
      <keyword>GroupMemoryBarrierWithGroupSync</keyword>
      <keyword>threadgroup_barrier</keyword>
      <keyword>fence</keyword>
      <keyword>OpControlBarrier</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>controlBarrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>controlBarrier</refname>
    <refpurpose>an execution and memory barrier with explicit scopes and semantics</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>controlBarrier</function></funcdef>
        <paramdef>const int <parameter>execution</parameter></paramdef>
        <paramdef>const int <parameter>memory</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>execution</parameter></term>
        <listitem>
          <para>
            Who waits: <varname>gl_ScopeWorkgroup</varname> or <varname>gl_ScopeSubgroup</varname>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>memory</parameter></term>
        <listitem>
          <para>The scope of the invocations for which accesses are ordered.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>storage</parameter></term>
        <listitem>
          <para>
            The kinds of memory to order, such as <varname>gl_StorageSemanticsShared</varname>, joined with
            <code>|</code>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sem</parameter></term>
        <listitem>
          <para>
            Usually <varname>gl_SemanticsAcquireRelease</varname>. With
            <varname>gl_SemanticsRelaxed</varname>, no memory is ordered.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>controlBarrier</function> makes each invocation wait until the others in the scope
      <parameter>execution</parameter> have reached the call. It also orders their accesses to
      <parameter>storage</parameter>: with <varname>gl_SemanticsAcquireRelease</varname>, those before the
      barrier come before those after it. All four arguments must be constant expressions.
    </para>
    <para>
      It is the general form of <function>barrier</function>. In a compute shader, that function has the
      workgroup for both scopes, orders only <code>shared</code> memory, and both acquires and releases.
      Here one call can cover buffers and images too.
    </para>
    <para>
      It needs <constant>GL_KHR_memory_scope_semantics</constant>. Vulkan lets a workgroup wait only in
      compute, task, mesh and tessellation control shaders.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A barrier for the workgroup must be reached by all of it. Keep it out of branches that only some
          invocations take.
        </para>
      </listitem>
      <listitem>
        <para>
          It cannot wait for other workgroups. A wider <parameter>memory</parameter> scope orders accesses
          for them, but does not hold them up.
        </para>
      </listitem>
      <listitem>
        <para>
          Buffers and images must also be <code>coherent</code> at the workgroup's scope or a wider one,
          unless <parameter>sem</parameter> includes <varname>gl_SemanticsMakeAvailable</varname> and
          <varname>gl_SemanticsMakeVisible</varname> and they are <code>nonprivate</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          Semantics other than relaxed with no <parameter>storage</parameter> are a compile-time error, and
          so is <varname>gl_SemanticsVolatile</varname>.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>controlBarrier</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>controlBarrier</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-scopes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
