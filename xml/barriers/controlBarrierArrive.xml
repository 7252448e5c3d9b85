<?xml version="1.0" encoding="UTF-8"?>
<refentry id="controlBarrierArrive">
  <info>
    <keywordset>
      <keyword>split barrier</keyword>
      <keyword>arrive and wait</keyword>
      <keyword>latch</keyword>
      <keyword>overlap</keyword>
      <keyword>asynchronous barrier</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>controlBarrierArrive</refentrytitle></refmeta>
  <refnamediv>
    <refname>controlBarrierArrive</refname>
    <refname>controlBarrierWait</refname>
    <refpurpose>a barrier in two halves, with room for other work between arriving and waiting</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>controlBarrierArrive</function></funcdef>
        <void/>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>controlBarrierArrive</function></funcdef>
        <paramdef>const int <parameter>execution</parameter></paramdef>
        <paramdef>const int <parameter>memory</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>controlBarrierWait</function></funcdef>
        <void/>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>controlBarrierWait</function></funcdef>
        <paramdef>const int <parameter>execution</parameter></paramdef>
        <paramdef>const int <parameter>memory</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>execution</parameter></term>
        <listitem>
          <para>
            Who takes part: <varname>gl_ScopeWorkgroup</varname> or <varname>gl_ScopeSubgroup</varname>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>memory</parameter></term>
        <listitem>
          <para>The scope within which memory accesses are ordered.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>storage</parameter></term>
        <listitem>
          <para>The kinds of memory whose accesses are ordered.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sem</parameter></term>
        <listitem>
          <para>
            <varname>gl_SemanticsRelease</varname> to arrive, which may add
            <varname>gl_SemanticsMakeAvailable</varname>, and <varname>gl_SemanticsAcquire</varname> to wait,
            which may add <varname>gl_SemanticsMakeVisible</varname>. With no storage,
            <varname>gl_SemanticsRelaxed</varname>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>barrier</function> both announces that an invocation has come this far and waits for the
      others. <function>controlBarrierArrive</function> only announces, and returns at once.
      <function>controlBarrierWait</function> holds the invocation until all have arrived. Work that does not
      touch the shared data can go between the two, and hide the wait.
    </para>
    <para>
      With no arguments they act on the workgroup and its <code>shared</code> variables: what any invocation
      wrote before it arrived can be read after the wait. With arguments, they take scopes and semantics as
      <function>controlBarrier</function> does.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Accesses between the two calls are not ordered by them.</para>
      </listitem>
      <listitem>
        <para>
          For a workgroup, every invocation must make both calls, in uniform control flow. If one invocation
          never arrives, the others may wait for ever.
        </para>
      </listitem>
      <listitem>
        <para>The forms with no arguments do not order buffers or images.</para>
      </listitem>
      <listitem>
        <para>
          The calls must alternate, starting with <function>controlBarrierArrive</function>. Do not arrive
          twice, or wait twice, in a row.
        </para>
      </listitem>
      <listitem>
        <para>
          The driver may keep some shared memory for them: see the limit
          <code>splitBarrierReservedSharedMemory</code>.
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
          <row><entry>controlBarrierArrive</entry>#extin42#</row>
          <row><entry>controlBarrierWait</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>controlBarrierArrive</entry>#extines31#</row>
          <row><entry>controlBarrierWait</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>controlBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
