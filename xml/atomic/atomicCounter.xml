<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicCounter">
  <info>
    <keywordset>
      <keyword>atomic_uint</keyword>
      <keyword>read counter</keyword>
      <keyword>get count</keyword>
      <keyword>atomic counter buffer</keyword>
      <keyword>ACBO</keyword>
      <keyword>atomic load</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicCounter</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicCounter</refname>
    <refpurpose>read an atomic counter, and return its value without changing it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicCounter</function></funcdef>
        <paramdef>atomic_uint <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>
            A counter, declared like <code>layout(binding = 0, offset = 0) uniform atomic_uint c;</code>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicCounter</function> reads and returns the count that is held in
      <parameter>c</parameter>. An <code>atomic_uint</code> is an opaque handle to four bytes of a buffer
      bound to <constant>GL_ATOMIC_COUNTER_BUFFER</constant>. It cannot appear in arithmetic, so this is how
      you look at it without changing it. The usual reader is a later pass that needs to know how many items
      an earlier one appended.
    </para>
    <programlisting>uint atomicCounter(inout uint c) {
    return c;
}</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          While other invocations are counting, the value is stale as soon as you have it. For a unique
          number, use what <function>atomicCounterIncrement</function> gives you.
        </para>
      </listitem>
      <listitem>
        <para>
          Between the pass that counts and the pass that reads, call <code>glMemoryBarrier</code> with
          <constant>GL_ATOMIC_COUNTER_BARRIER_BIT</constant>.
        </para>
      </listitem>
      <listitem>
        <para>
          Vertex, tessellation and geometry shaders may support no counters, nor need fragment shaders in
          OpenGL ES 3.1, and Vulkan and WebGL have none at all. In Vulkan, use a <code>uint</code> in a
          storage buffer.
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
          <row><entry>atomicCounter</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicCounter</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounterDecrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierAtomicCounter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
