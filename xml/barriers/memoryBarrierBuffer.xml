<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memoryBarrierBuffer">
  <info>
    <keywordset>
      <keyword>SSBO</keyword>
      <keyword>buffer fence</keyword>
      <keyword>DeviceMemoryBarrier</keyword>
      <keyword>storageBarrier</keyword>
      <keyword>UAV barrier</keyword>
      <keyword>memory ordering</keyword>
      <keyword>flush writes</keyword>
      <keyword>coherent</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>memoryBarrierBuffer</refentrytitle></refmeta>
  <refnamediv>
    <refname>memoryBarrierBuffer</refname>
    <refpurpose>memory fence for shader storage buffers (SSBOs)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>memoryBarrierBuffer</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>memoryBarrierBuffer</function> is a memory fence for shader storage buffers (SSBOs): it
      completes the caller's pending accesses to <code>buffer</code> variables before it goes on. For
      <code>coherent</code> variables the order holds for observers anywhere on the GPU. Use it to fill in a
      record before publishing its index, or ahead of <function>barrier</function> when a workgroup exchanges
      more data than fits in shared memory.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Without <code>coherent</code> on the block or member, a reader may still be served a stale copy
          from its cache.
        </para>
      </listitem>
      <listitem>
        <para>Images are not covered, even an <code>imageBuffer</code> that views the same memory.</para>
      </listitem>
      <listitem>
        <para>
          A fence is not a lock. Two invocations that update one value still need an atomic function.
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
          <row><entry>memoryBarrierBuffer</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>memoryBarrierBuffer</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>groupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMemoryBarrierBuffer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
