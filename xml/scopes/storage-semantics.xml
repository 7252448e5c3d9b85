<?xml version="1.0" encoding="UTF-8"?>
<refentry id="storage-semantics">
  <info>
    <keywordset>
      <keyword>storage class</keyword>
      <keyword>memory flags</keyword>
      <keyword>SSBO</keyword>
      <keyword>UAV_MEMORY</keyword>
      <keyword>GROUP_SHARED_MEMORY</keyword>
      <keyword>mem_threadgroup</keyword>
      <keyword>fence</keyword>
      <keyword>Vulkan memory model</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Storage semantics</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_StorageSemanticsNone</refname>
    <refname>gl_StorageSemanticsBuffer</refname>
    <refname>gl_StorageSemanticsShared</refname>
    <refname>gl_StorageSemanticsImage</refname>
    <refname>gl_StorageSemanticsOutput</refname>
    <refpurpose>the kinds of memory that an atomic or a barrier orders</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_StorageSemanticsNone</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_StorageSemanticsBuffer</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_StorageSemanticsShared</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_StorageSemanticsImage</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_StorageSemanticsOutput</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants are the <code>storage</code> argument of a scoped atomic or barrier. They say which
      kinds of memory its acquire or release applies to, and can be joined with <code>|</code>. Naming fewer
      can be cheaper.
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row>
            <entry>Constant</entry>
            <entry>Orders</entry>
            <entry>Core function for that memory</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_StorageSemanticsNone</varname></entry>
            <entry>Nothing. It goes with <varname>gl_SemanticsRelaxed</varname></entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><varname>gl_StorageSemanticsBuffer</varname></entry>
            <entry>Buffer blocks (SSBOs)</entry>
            <entry><function>memoryBarrierBuffer</function></entry>
          </row>
          <row>
            <entry><varname>gl_StorageSemanticsShared</varname></entry>
            <entry><code>shared</code> variables</entry>
            <entry><function>memoryBarrierShared</function></entry>
          </row>
          <row>
            <entry><varname>gl_StorageSemanticsImage</varname></entry>
            <entry>Images</entry>
            <entry><function>memoryBarrierImage</function></entry>
          </row>
          <row>
            <entry><varname>gl_StorageSemanticsOutput</varname></entry>
            <entry>The outputs of a tessellation control shader</entry>
            <entry><function>barrier</function></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Name the memory that holds the data, which need not be where the flag or counter is.</para>
      </listitem>
      <listitem>
        <para>
          A barrier that acquires or releases must name at least one kind, or it does not compile. Vulkan
          asks the same of an atomic, and wants none with relaxed semantics.
        </para>
      </listitem>
      <listitem>
        <para>
          The bits do not overlap those of <varname>gl_SemanticsAcquire</varname> and its kin, but the two
          sets are separate arguments. Mixing them is a compile-time error.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_StorageSemanticsNone</entry>#extin42#</row>
          <row><entry>gl_StorageSemanticsBuffer</entry>#extin42#</row>
          <row><entry>gl_StorageSemanticsShared</entry>#extin42#</row>
          <row><entry>gl_StorageSemanticsImage</entry>#extin42#</row>
          <row><entry>gl_StorageSemanticsOutput</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_StorageSemanticsNone</entry>#extines31#</row>
          <row><entry>gl_StorageSemanticsBuffer</entry>#extines31#</row>
          <row><entry>gl_StorageSemanticsShared</entry>#extines31#</row>
          <row><entry>gl_StorageSemanticsImage</entry>#extines31#</row>
          <row><entry>gl_StorageSemanticsOutput</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>memory-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-scopes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>controlBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
