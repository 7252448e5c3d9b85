<?xml version="1.0" encoding="UTF-8"?>
<refentry id="demote">
  <info>
    <keywordset>
      <keyword>discard</keyword>
      <keyword>alpha test</keyword>
      <keyword>clip</keyword>
      <keyword>kill</keyword>
      <keyword>demote to helper</keyword>
      <keyword>OpDemoteToHelperInvocation</keyword>
      <keyword>cutout</keyword>
      <keyword>discard_fragment</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>demote</refentrytitle></refmeta>
  <refnamediv>
    <refname>demote</refname>
    <refpurpose>discard the fragment, but keep running as a helper for derivatives</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <synopsis>demote;</synopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      The statement <code>demote</code> throws the fragment away and turns its invocation into a helper
      invocation. The shader goes on, but from here it writes nothing to memory or to the framebuffer. Since
      it still computes values for its quad, derivatives and the mip levels of <function>texture</function>
      stay defined, which <code>discard</code> does not promise.
    </para>
    <para>It is the closer match for HLSL's <code>discard</code>.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is not a jump. The next statement runs, and a loop that only <code>discard</code> would have
          ended may never end.
        </para>
      </listitem>
      <listitem>
        <para>
          Afterward <varname>gl_HelperInvocation</varname> is undefined. Call
          <function>helperInvocationEXT</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          Stores made before it stay. Later stores and atomics have no effect, and what such an atomic
          returns is undefined, so never wait on one.
        </para>
      </listitem>
      <listitem>
        <para>
          With <constant>GL_EXT_demote_to_helper_invocation</constant> on, <code>demote</code> is a keyword
          and cannot name a variable.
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
          <row><entry>demote</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>demote</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>terminateInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>helperInvocationEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
