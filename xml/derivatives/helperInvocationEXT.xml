<?xml version="1.0" encoding="UTF-8"?>
<refentry id="helperInvocationEXT">
  <info>
    <keywordset>
      <keyword>helper lane</keyword>
      <keyword>IsHelperLane</keyword>
      <keyword>helper invocation</keyword>
      <keyword>demoted</keyword>
      <keyword>quad</keyword>
      <keyword>simd_is_helper_thread</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>helperInvocationEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>helperInvocationEXT</refname>
    <refpurpose>whether this invocation is a helper now, from the start or by demote</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>helperInvocationEXT</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>helperInvocationEXT</function> returns <code>true</code> if the invocation is a helper at
      the time of the call: it began as one, or it has executed <code>demote</code>. A helper runs only so
      that its quad has derivatives. Use the result to skip work whose only purpose is a store, or to keep
      helpers out of a subgroup's count.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The answer can change as the shader runs. A copy taken before <code>demote</code> is stale after
          it.
        </para>
      </listitem>
      <listitem>
        <para>
          A branch on it can split a quad. Take derivatives, and call <function>texture</function>, outside
          that branch.
        </para>
      </listitem>
      <listitem>
        <para>
          <varname>gl_HelperInvocation</varname> is no substitute, as its value is undefined once the
          invocation is demoted.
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
          <row><entry>helperInvocationEXT</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>helperInvocationEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>demote</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>terminateInvocation</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
