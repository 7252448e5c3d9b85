<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memoryBarrierAtomicCounter">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>counter fence</keyword>
      <keyword>memory ordering</keyword>
      <keyword>visibility</keyword>
      <keyword>synchronize counters</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>memoryBarrierAtomicCounter</refentrytitle></refmeta>
  <refnamediv>
    <refname>memoryBarrierAtomicCounter</refname>
    <refpurpose>memory fence for atomic counters</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>memoryBarrierAtomicCounter</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>memoryBarrierAtomicCounter</function> is a memory fence for atomic counters: the caller's
      earlier counter operations complete before its later ones. Each operation on an
      <code>atomic_uint</code> is indivisible, but without a fence those on different counters can be seen
      in any order. Follow it with <function>barrier</function> when a workgroup must read a counter that
      all its members have added to.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <function>atomicAdd</function> and its relatives work on buffer and shared variables, which this
          fence does not touch. Use <function>memoryBarrierBuffer</function> or
          <function>memoryBarrierShared</function> for those.
        </para>
      </listitem>
      <listitem>
        <para>
          Other workgroups may still be counting, so the value read afterward is final only if there are
          none.
        </para>
      </listitem>
      <listitem>
        <para>Vulkan has no atomic counters for it to act on.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>memoryBarrierAtomicCounter</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>memoryBarrierAtomicCounter</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
