<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memory-scopes">
  <info>
    <keywordset>
      <keyword>scope</keyword>
      <keyword>thread scope</keyword>
      <keyword>Vulkan memory model</keyword>
      <keyword>GROUP_SCOPE</keyword>
      <keyword>DEVICE_SCOPE</keyword>
      <keyword>scoped atomics</keyword>
      <keyword>atomicAdd_block</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Memory scopes</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ScopeInvocation</refname>
    <refname>gl_ScopeSubgroup</refname>
    <refname>gl_ScopeWorkgroup</refname>
    <refname>gl_ScopeQueueFamily</refname>
    <refname>gl_ScopeDevice</refname>
    <refpurpose>the set of invocations that an atomic, a barrier or a cooperative matrix involves</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ScopeInvocation</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ScopeSubgroup</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ScopeWorkgroup</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ScopeQueueFamily</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_ScopeDevice</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      A scope says with which other invocations an operation is atomic, or synchronizes. A narrow one can be
      cheaper, as the data need not leave a nearby cache. From narrowest to widest:
    </para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row>
            <entry>Scope</entry>
            <entry>Includes</entry>
            <entry>Qualifier for plain accesses</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><varname>gl_ScopeInvocation</varname></entry>
            <entry>This invocation alone</entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><varname>gl_ScopeSubgroup</varname></entry>
            <entry>Its subgroup</entry>
            <entry><code>subgroupcoherent</code></entry>
          </row>
          <row>
            <entry><varname>gl_ScopeWorkgroup</varname></entry>
            <entry>Its workgroup</entry>
            <entry><code>workgroupcoherent</code></entry>
          </row>
          <row>
            <entry><varname>gl_ScopeQueueFamily</varname></entry>
            <entry>All invocations on queues of the same family</entry>
            <entry><code>queuefamilycoherent</code>, or <code>coherent</code></entry>
          </row>
          <row>
            <entry><varname>gl_ScopeDevice</varname></entry>
            <entry>All invocations on the device</entry>
            <entry><code>devicecoherent</code></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>
      Pass one to <function>controlBarrier</function>, <function>atomicLoad</function> or
      <function>atomicStore</function>, or to the overloads that
      <constant>GL_KHR_memory_scope_semantics</constant> adds to <function>memoryBarrier</function>,
      <function>atomicAdd</function> and the other atomics. A scope is also the second parameter of a
      <code>coopmat</code> type. For a whole dispatch, <varname>gl_ScopeQueueFamily</varname> is wide enough.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Two atomics on one place race unless each invocation is within the other's scope. A counter that
          all workgroups share cannot use <varname>gl_ScopeWorkgroup</varname>.
        </para>
      </listitem>
      <listitem>
        <para>The values are not bits, and are not in order of width. Do not combine or compare them.</para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_ScopeQueueFamily</varname> needs the Vulkan memory model: enable the feature
          <code>vulkanMemoryModel</code>, and give glslang <code>#pragma use_vulkan_memory_model</code>. With
          that feature on, <varname>gl_ScopeDevice</varname> needs <code>vulkanMemoryModelDeviceScope</code>
          too.
        </para>
      </listitem>
      <listitem>
        <para>
          Vulkan allows <varname>gl_ScopeWorkgroup</varname> only in compute, task, mesh and tessellation
          control shaders, and <varname>gl_ScopeInvocation</varname> only with relaxed semantics.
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
          <row><entry>gl_ScopeInvocation</entry>#extin42#</row>
          <row><entry>gl_ScopeSubgroup</entry>#extin42#</row>
          <row><entry>gl_ScopeWorkgroup</entry>#extin42#</row>
          <row><entry>gl_ScopeQueueFamily</entry>#extin42#</row>
          <row><entry>gl_ScopeDevice</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ScopeInvocation</entry>#extines31#</row>
          <row><entry>gl_ScopeSubgroup</entry>#extines31#</row>
          <row><entry>gl_ScopeWorkgroup</entry>#extines31#</row>
          <row><entry>gl_ScopeQueueFamily</entry>#extines31#</row>
          <row><entry>gl_ScopeDevice</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>memory-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>storage-semantics</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>controlBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
