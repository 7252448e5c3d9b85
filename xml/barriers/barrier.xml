<?xml version="1.0" encoding="UTF-8"?>
<refentry id="barrier">
  <info>
    <keywordset>
      <keyword>sync threads</keyword>
      <keyword>__syncthreads</keyword>
      <keyword>GroupMemoryBarrierWithGroupSync</keyword>
      <keyword>workgroupBarrier</keyword>
      <keyword>threadgroup_barrier</keyword>
      <keyword>wait for all threads</keyword>
      <keyword>synchronization</keyword>
      <keyword>control barrier</keyword>
      <keyword>groupshared</keyword>
      <keyword>parallel reduction</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>barrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>barrier</refname>
    <refpurpose>wait for all threads of the workgroup or patch, and synchronize shared memory</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>barrier</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>barrier</function> is an execution barrier: no invocation (thread) of a compute workgroup
      gets past it until all of them have reached it. What they wrote to <code>shared</code> variables
      beforehand is then safe to read. Put one between any step that writes shared memory and a step that
      reads another invocation's part of it.
    </para>
    <para>
      In a tessellation control shader it does the same for the invocations of one patch and their outputs.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The whole workgroup must reach the same call. An early <code>return</code> for out-of-range
          invocations, or a loop whose count differs between them, can hang the GPU. Guard the work with an
          <code>if</code> and keep the barrier outside it.
        </para>
      </listitem>
      <listitem>
        <para>
          It does not order buffer or image accesses. For those, declare the variable <code>coherent</code>
          and call <function>groupMemoryBarrier</function>, or a narrower memory barrier, just before it.
        </para>
      </listitem>
      <listitem>
        <para>
          Reusing shared memory takes two barriers: one before the reads, and one after them, before the
          next write.
        </para>
      </listitem>
      <listitem>
        <para>
          It never waits for other workgroups. To synchronize those, end the dispatch and start another.
        </para>
      </listitem>
      <listitem>
        <para>
          A control shader may call it only directly in <code>main</code>, outside all branches and loops,
          and not after a <code>return</code>.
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
          <row><entry>barrier (tessellation control)</entry>#newin40#</row>
          <row><entry>barrier (compute)</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>barrier (compute)</entry>#newines31#</row>
          <row><entry>barrier (tessellation control)</entry>#extines31newines32#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>memoryBarrierShared</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>groupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_LocalInvocationIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_out</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>compute-grid</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
