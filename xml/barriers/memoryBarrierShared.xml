<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memoryBarrierShared">
  <info>
    <keywordset>
      <keyword>shared memory</keyword>
      <keyword>groupshared</keyword>
      <keyword>LDS</keyword>
      <keyword>local data share</keyword>
      <keyword>threadgroup memory</keyword>
      <keyword>GroupMemoryBarrier</keyword>
      <keyword>memory ordering</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>memoryBarrierShared</refentrytitle></refmeta>
  <refnamediv>
    <refname>memoryBarrierShared</refname>
    <refpurpose>memory fence for the shared variables of a workgroup</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>memoryBarrierShared</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>memoryBarrierShared</function> is a memory fence for shared memory: it keeps the caller's
      accesses to <code>shared</code> variables in order, as the rest of the workgroup sees them, without
      stopping anyone. Use it to hand data over through an atomic flag or counter. Shared variables need no
      <code>coherent</code> qualifier.
    </para>
    <para>
      You will often see it just before <function>barrier</function>. Current specifications make
      <function>barrier</function> alone sufficient for shared variables; the pair is a harmless habit from
      when the wording was less clear.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          On its own it does not mean that the others have written their part yet. If you want to read a
          neighbor's value next, you want <function>barrier</function>.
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
          <row><entry>memoryBarrierShared</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>memoryBarrierShared</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>groupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMemoryBarrierShared</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
