<?xml version="1.0" encoding="UTF-8"?>
<refentry id="groupMemoryBarrier">
  <info>
    <keywordset>
      <keyword>__threadfence_block</keyword>
      <keyword>workgroup fence</keyword>
      <keyword>thread group</keyword>
      <keyword>memory ordering</keyword>
      <keyword>visibility</keyword>
      <keyword>coherent</keyword>
      <keyword>scratch buffer</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>groupMemoryBarrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>groupMemoryBarrier</refname>
    <refpurpose>memory fence for all kinds of memory, within the workgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>groupMemoryBarrier</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>groupMemoryBarrier</function> is a memory fence for the workgroup: it orders the caller's
      accesses to storage buffers (SSBOs), images, atomic counters and shared variables, as the other
      invocations (threads) of its group see them.
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry> makes the same promise to
      all invocations. The narrower scope can be much cheaper, because the writes may not need to travel
      past the cache that the group shares. It is the natural partner of <function>barrier</function> when a
      compute shader uses buffers or images as scratch space.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          HLSL's <code>GroupMemoryBarrier</code> covers only shared memory, and corresponds to
          <function>memoryBarrierShared</function>. This function covers more.
        </para>
      </listitem>
      <listitem>
        <para>
          Despite the name, it does not hold the group up. Call <function>barrier</function> after it for
          that.
        </para>
      </listitem>
      <listitem>
        <para>
          Other workgroups may see the writes in any order, and buffers and images still need
          <code>coherent</code>.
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
          <row><entry>groupMemoryBarrier</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>groupMemoryBarrier</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierShared</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
