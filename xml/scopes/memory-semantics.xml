<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memory-semantics">
  <info>
    <keywordset>
      <keyword>memory order</keyword>
      <keyword>memory_order_acquire</keyword>
      <keyword>acq_rel</keyword>
      <keyword>fence</keyword>
      <keyword>happens-before</keyword>
      <keyword>availability</keyword>
      <keyword>visibility</keyword>
      <keyword>Vulkan memory model</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Memory semantics</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_SemanticsRelaxed</refname>
    <refname>gl_SemanticsAcquire</refname>
    <refname>gl_SemanticsRelease</refname>
    <refname>gl_SemanticsAcquireRelease</refname>
    <refname>gl_SemanticsMakeAvailable</refname>
    <refname>gl_SemanticsMakeVisible</refname>
    <refname>gl_SemanticsVolatile</refname>
    <refpurpose>the memory order of an atomic or a barrier: relaxed, acquire or release</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsRelaxed</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsAcquire</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsRelease</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsAcquireRelease</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsMakeAvailable</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsMakeVisible</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_SemanticsVolatile</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants are the <code>sem</code> argument of a scoped atomic or barrier. They say how it orders
      the invocation's other accesses to memory. Choose one order:
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row>
            <entry>Order</entry>
            <entry>Effect</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_SemanticsRelaxed</varname></entry>
            <entry>None. An atomic is still indivisible</entry>
          </row>
          <row>
            <entry><varname>gl_SemanticsRelease</varname></entry>
            <entry>Earlier accesses stay before it. Use it to publish data</entry>
          </row>
          <row>
            <entry><varname>gl_SemanticsAcquire</varname></entry>
            <entry>Later accesses stay after it. Use it to receive data</entry>
          </row>
          <row>
            <entry><varname>gl_SemanticsAcquireRelease</varname></entry>
            <entry>Both</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      When an acquire reads the value that a release wrote, the accesses before the release are ordered
      before those after the acquire. That holds within the scopes of both, for the kinds of memory that both
      name, and only for atomics and for <code>shared</code>, <code>coherent</code> or
      <code>nonprivate</code> variables or tessellation outputs. Add any of these with <code>|</code>:
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row>
            <entry>Flag</entry>
            <entry>Effect</entry>
            <entry>Goes with</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_SemanticsMakeAvailable</varname></entry>
            <entry>Pushes earlier writes out to the scope</entry>
            <entry>An order that releases</entry>
          </row>
          <row>
            <entry><varname>gl_SemanticsMakeVisible</varname></entry>
            <entry>Lets later reads see the writes that are available there</entry>
            <entry>An order that acquires</entry>
          </row>
          <row>
            <entry><varname>gl_SemanticsVolatile</varname></entry>
            <entry>The access may not be removed or merged with another</entry>
            <entry>Atomics, and not barriers</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      A <code>coherent</code> variable does the work of the first two at each access. With the flags, a
      <code>nonprivate</code> one does it once, at the release and the acquire. The flags do nothing for a
      buffer or an image that is neither.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <code>gl_SemanticsAcquire | gl_SemanticsRelease</code> is a compile-time error.
          <varname>gl_SemanticsAcquireRelease</varname> is a bit of its own.
        </para>
      </listitem>
      <listitem>
        <para>
          A load cannot release, and a store cannot acquire. <function>memoryBarrier</function> cannot be
          relaxed.
        </para>
      </listitem>
      <listitem>
        <para>There is no sequentially consistent order, which is the default in C++.</para>
      </listitem>
      <listitem>
        <para>
          <function>atomicCompSwap</function> takes one set of semantics for success and one for failure.
          The second cannot release, and <varname>gl_SemanticsVolatile</varname> must be in both or neither.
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
          <row><entry>gl_SemanticsRelaxed</entry>#extin42#</row>
          <row><entry>gl_SemanticsAcquire</entry>#extin42#</row>
          <row><entry>gl_SemanticsRelease</entry>#extin42#</row>
          <row><entry>gl_SemanticsAcquireRelease</entry>#extin42#</row>
          <row><entry>gl_SemanticsMakeAvailable</entry>#extin42#</row>
          <row><entry>gl_SemanticsMakeVisible</entry>#extin42#</row>
          <row><entry>gl_SemanticsVolatile</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_SemanticsRelaxed</entry>#extines31#</row>
          <row><entry>gl_SemanticsAcquire</entry>#extines31#</row>
          <row><entry>gl_SemanticsRelease</entry>#extines31#</row>
          <row><entry>gl_SemanticsAcquireRelease</entry>#extines31#</row>
          <row><entry>gl_SemanticsMakeAvailable</entry>#extines31#</row>
          <row><entry>gl_SemanticsMakeVisible</entry>#extines31#</row>
          <row><entry>gl_SemanticsVolatile</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>storage-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-scopes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>controlBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
