<?xml version="1.0" encoding="UTF-8"?>
<refentry id="groupMemoryBarrier">
  <refmeta><refentrytitle>groupMemoryBarrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>groupMemoryBarrier</refname>
    <refpurpose>order all of an invocation's memory accesses, for its own workgroup only</refpurpose>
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
      <function>groupMemoryBarrier</function> fences every kind of memory, as
      <function>memoryBarrier</function> does, but makes its promise only to the caller's workgroup. That
      can be much cheaper, because the writes need not travel past the cache that the group shares. It is
      the natural partner of <function>barrier</function> when a compute shader uses buffers or images as
      scratch space.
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
      <citerefentry><refentrytitle>subgroupMemoryBarrier</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
