<?xml version="1.0" encoding="UTF-8"?>
<refentry id="terminateInvocation">
  <info>
    <keywordset>
      <keyword>discard</keyword>
      <keyword>kill</keyword>
      <keyword>OpTerminateInvocation</keyword>
      <keyword>OpKill</keyword>
      <keyword>early exit</keyword>
      <keyword>alpha test</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>terminateInvocation</refentrytitle></refmeta>
  <refnamediv>
    <refname>terminateInvocation</refname>
    <refpurpose>discard the fragment and end its invocation at once</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <synopsis>terminateInvocation;</synopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      The statement <code>terminateInvocation</code> throws the fragment away and leaves the shader, from
      however deep a call. That is what the specification says of <code>discard</code>, but some drivers run
      <code>discard</code> as <code>demote</code>. Write one of these two to say which you mean.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          If only some fragments of a primitive execute it, later derivatives are undefined in the others,
          and so is the mip level of <function>texture</function>. Sample first, or use <code>demote</code>.
        </para>
      </listitem>
      <listitem>
        <para>Stores to buffers and images that came before it are not undone.</para>
      </listitem>
      <listitem>
        <para>It takes no parentheses. It is a jump, like <code>break</code>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>terminateInvocation</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>terminateInvocation</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>demote</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>helperInvocationEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
