<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memoryBarrier">
  <info>
    <keywordset>
      <keyword>__threadfence</keyword>
      <keyword>AllMemoryBarrier</keyword>
      <keyword>full fence</keyword>
      <keyword>memory ordering</keyword>
      <keyword>visibility</keyword>
      <keyword>flush writes</keyword>
      <keyword>coherent</keyword>
      <keyword>acquire release</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>memoryBarrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>memoryBarrier</refname>
    <refpurpose>memory fence for all kinds of memory, across all invocations</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>memoryBarrier</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>memoryBarrier</function> is a memory fence: the caller's earlier accesses to storage buffers
      (SSBOs), images, atomic counters and shared variables finish before any later one takes effect.
      Without it, other invocations (threads) may see your writes late, and out of order. Write the data,
      fence, then set a flag. A reader that sees the flag, and fences in turn, also sees the data.
    </para>
    <para>
      It is the widest fence, and so tends to be the most costly. Choose it when the data and the flag are
      in different kinds of memory and the reader may be in another workgroup.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It does not make anyone wait for anyone else. That takes <function>barrier</function>, or an
          atomic that tells the reader that the writer is done.
        </para>
      </listitem>
      <listitem>
        <para>
          Buffers and images must be declared <code>coherent</code>, for the reader as well as the writer.
        </para>
      </listitem>
      <listitem>
        <para>
          Do not spin until another workgroup sets a flag. That group may not start until yours has
          finished.
        </para>
      </listitem>
      <listitem>
        <para>
          To use results in a later draw or dispatch, you need the API's barrier
          (<code>glMemoryBarrier</code>, <code>vkCmdPipelineBarrier</code>), not this one.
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
          <row><entry>memoryBarrier</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>memoryBarrier</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>memoryBarrierBuffer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierImage</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>groupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
