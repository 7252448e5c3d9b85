<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupMemoryBarrier">
  <info>
    <keywordset>
      <keyword>warp fence</keyword>
      <keyword>wave fence</keyword>
      <keyword>memory ordering</keyword>
      <keyword>visibility</keyword>
      <keyword>SSBO</keyword>
      <keyword>shared memory</keyword>
      <keyword>coherent</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupMemoryBarrier</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupMemoryBarrier</refname>
    <refname>subgroupMemoryBarrierBuffer</refname>
    <refname>subgroupMemoryBarrierImage</refname>
    <refname>subgroupMemoryBarrierShared</refname>
    <refpurpose>memory fence within the subgroup, for all memory or for one kind</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>subgroupMemoryBarrier</function></funcdef>
        <void/>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>subgroupMemoryBarrierBuffer</function></funcdef>
        <void/>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>subgroupMemoryBarrierImage</function></funcdef>
        <void/>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>subgroupMemoryBarrierShared</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupMemoryBarrier</function> and its three narrower forms are memory fences for the
      lanes (threads) of one subgroup. Each completes the caller's earlier accesses before its later ones,
      but only as observed from the same subgroup, and none waits for another lane. Use one between writing
      data and signaling, through an atomic, that the data is ready. They come with
      <constant>GL_KHR_shader_subgroup_basic</constant>.
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Function</entry><entry>Orders accesses to</entry></row>
        </thead>
        <tbody>
          <row><entry><function>subgroupMemoryBarrierBuffer</function></entry><entry>Buffer variables</entry></row>
          <row><entry><function>subgroupMemoryBarrierImage</function></entry><entry>Images</entry></row>
          <row>
            <entry><function>subgroupMemoryBarrierShared</function></entry>
            <entry>Shared variables</entry>
          </row>
          <row><entry><function>subgroupMemoryBarrier</function></entry><entry>All three</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          To write and then read a neighbor's slot, you want <function>subgroupBarrier</function>, which
          waits as well as fences.
        </para>
      </listitem>
      <listitem>
        <para>
          The fence must cover the memory of both the data and the signal. If they differ in kind, use the
          general form.
        </para>
      </listitem>
      <listitem>
        <para>
          Buffers and images have to be <code>coherent</code>, and other subgroups are promised nothing.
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
          <row><entry>subgroupMemoryBarrier, subgroupMemoryBarrierBuffer, subgroupMemoryBarrierImage, subgroupMemoryBarrierShared</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupMemoryBarrier, subgroupMemoryBarrierBuffer, subgroupMemoryBarrierImage, subgroupMemoryBarrierShared</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>groupMemoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierBuffer</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierImage</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierShared</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
