<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_ScopeShaderCallEXT">
  <info>
    <keywordset>
      <keyword>shadercallcoherent</keyword> <keyword>ShaderCallKHR</keyword> <keyword>memory model</keyword>
      <keyword>memory scope</keyword> <keyword>acquire</keyword> <keyword>release</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_ScopeShaderCallEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_ScopeShaderCallEXT</refname>
    <refpurpose>the memory scope of ray tracing shaders that call one another</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type>
      <varname>gl_ScopeShaderCallEXT</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <constant>gl_ScopeShaderCallEXT</constant> is the memory scope that covers an invocation and those tied
      to it by shader calls, such as <function>traceRayEXT</function> and
      <function>executeCallableEXT</function>. Pass it to an atomic function or a memory barrier that orders
      buffer or image accesses between caller and callee. It needs both
      <constant>GL_EXT_ray_tracing</constant> and <constant>GL_KHR_memory_scope_semantics</constant>.
    </para>
    <para>
      The qualifier <code>shadercallcoherent</code> makes a variable coherent at this scope. It does not
      order the accesses: that takes a release barrier after the write and an acquire barrier before the
      read.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It does not reach the other cells of the launch. A counter that they all share needs a wider scope.
        </para>
      </listitem>
      <listitem>
        <para>
          Payloads, hit attributes and callable data are synchronized for you, and need no barrier.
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
          <row><entry>gl_ScopeShaderCallEXT</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_ScopeShaderCallEXT</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>executeCallableEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
