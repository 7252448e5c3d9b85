<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicStore">
  <info>
    <keywordset>
      <keyword>atomic write</keyword>
      <keyword>store-release</keyword>
      <keyword>atomic_store_explicit</keyword>
      <keyword>set a flag</keyword>
      <keyword>publish</keyword>
      <keyword>SSBO</keyword>
      <keyword>memory order</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicStore</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicStore</refname>
    <refpurpose>write a shared or buffer variable atomically, with a scope and a memory order</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>atomicStore</function></funcdef>
        <paramdef>out uint <parameter>mem</parameter></paramdef>
        <paramdef>uint <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>void <function>atomicStore</function></funcdef>
        <paramdef>out int <parameter>mem</parameter></paramdef>
        <paramdef>int <parameter>data</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>mem</parameter></term>
        <listitem>
          <para>A member of a buffer block, or a <code>shared</code> variable.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value to store.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>scope</parameter></term>
        <listitem>
          <para>
            The invocations with which the access is atomic, such as <varname>gl_ScopeWorkgroup</varname>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>storage</parameter></term>
        <listitem>
          <para>
            The kinds of memory whose other accesses it orders, such as
            <constant>gl_StorageSemanticsBuffer</constant>. Vulkan wants at least one for a release, and
            <constant>gl_StorageSemanticsNone</constant> with <constant>gl_SemanticsRelaxed</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sem</parameter></term>
        <listitem>
          <para>
            <varname>gl_SemanticsRelaxed</varname>, or <varname>gl_SemanticsRelease</varname> with or without
            <varname>gl_SemanticsMakeAvailable</varname>. You may add <varname>gl_SemanticsVolatile</varname>
            to either.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicStore</function> writes <parameter>data</parameter> to <parameter>mem</parameter> in one
      indivisible step, and returns nothing. Invocations that are within each other's scope may all store to
      one place without a data race. With <varname>gl_SemanticsRelease</varname>, this invocation's earlier
      accesses to <parameter>storage</parameter> are ordered before the store, so it can announce that they
      are done.
    </para>
    <para>
      The last three arguments must be constant expressions. Without
      <constant>GL_KHR_memory_scope_semantics</constant>, call <function>atomicExchange</function> and ignore
      its result.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          If invocations store different values, which one stays is not defined. For a result that repeats,
          use <function>atomicMin</function> or <function>atomicMax</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          A release is half of a pair. The reader must acquire, and each must be within the other's scope.
          The data that it announces must be <code>coherent</code>, or else <code>nonprivate</code> and made
          available and visible by the semantics.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_SemanticsAcquire</varname> and <varname>gl_SemanticsAcquireRelease</varname> are
          compile-time errors here.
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
          <row><entry>atomicStore</entry>#extin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicStore</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicExchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-scopes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
