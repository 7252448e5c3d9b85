<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomicLoad">
  <info>
    <keywordset>
      <keyword>atomic read</keyword>
      <keyword>load-acquire</keyword>
      <keyword>atomic_load_explicit</keyword>
      <keyword>poll a flag</keyword>
      <keyword>SSBO</keyword>
      <keyword>memory order</keyword>
      <keyword>lock-free</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>atomicLoad</refentrytitle></refmeta>
  <refnamediv>
    <refname>atomicLoad</refname>
    <refpurpose>read a shared or buffer variable atomically, with a scope and a memory order</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint <function>atomicLoad</function></funcdef>
        <paramdef>uint <parameter>mem</parameter></paramdef>
        <paramdef>const int <parameter>scope</parameter></paramdef>
        <paramdef>const int <parameter>storage</parameter></paramdef>
        <paramdef>const int <parameter>sem</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>int <function>atomicLoad</function></funcdef>
        <paramdef>int <parameter>mem</parameter></paramdef>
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
            <constant>gl_StorageSemanticsBuffer</constant>. Vulkan wants at least one for an acquire, and
            <constant>gl_StorageSemanticsNone</constant> with <constant>gl_SemanticsRelaxed</constant>.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sem</parameter></term>
        <listitem>
          <para>
            <varname>gl_SemanticsRelaxed</varname>, or <varname>gl_SemanticsAcquire</varname> with or without
            <varname>gl_SemanticsMakeVisible</varname>. You may add <varname>gl_SemanticsVolatile</varname>
            to either.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>atomicLoad</function> returns the value of <parameter>mem</parameter>, read in one indivisible
      step. Unlike a plain read, it does not race with another invocation's atomic write, if each is within
      the other's scope. With <varname>gl_SemanticsAcquire</varname>, an invocation that reads what a
      releasing store wrote may go on to read what the writer stored before it.
    </para>
    <para>The last three arguments must be constant expressions.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It does not wait. A loop that polls for another workgroup's store can hang, because that workgroup
          may not start until this one ends.
        </para>
      </listitem>
      <listitem>
        <para>
          A relaxed load orders nothing else. Even after an acquire, data in a buffer must be
          <code>coherent</code>, or else be <code>nonprivate</code> and made available and visible by the
          semantics.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_SemanticsRelease</varname> and <varname>gl_SemanticsAcquireRelease</varname> are
          compile-time errors here.
        </para>
      </listitem>
      <listitem>
        <para>
          The other side must be atomic too. A plain assignment to <parameter>mem</parameter> races with this
          load, unless a barrier or other synchronization comes between them.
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
          <row><entry>atomicLoad</entry>#extin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>atomicLoad</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageAtomicLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-scopes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
