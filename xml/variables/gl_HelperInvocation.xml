<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_HelperInvocation">
  <info>
    <keywordset>
      <keyword>helper lane</keyword>
      <keyword>helper thread</keyword>
      <keyword>helper pixel</keyword>
      <keyword>pixel quad</keyword>
      <keyword>2x2 quad</keyword>
      <keyword>derivatives</keyword>
      <keyword>side effects</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_HelperInvocation</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_HelperInvocation</refname>
    <refpurpose>whether this is a helper invocation, which runs only to supply derivatives</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>bool</type> <varname>gl_HelperInvocation</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_HelperInvocation</varname> is true in a helper invocation, a fragment shader thread that
      runs only so that its neighbors can compute derivatives, and false in any other. GPUs shade pixels in
      quads of 2 by 2, so that <function>dFdx</function> and <function>texture</function> can compare
      neighbors. Where a triangle covers only part of a quad, the rest may run as helpers, and so may covered
      pixels that fail an early depth or stencil test. A helper computes like any other invocation, but its
      outputs, stores and atomic operations are thrown away.
    </para>
    <para>Test it before any code that relies on a write having happened.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          An atomic function returns an undefined value in a helper. A loop that retries
          <function>atomicCompSwap</function> until it succeeds may never end.
        </para>
      </listitem>
      <listitem>
        <para>
          Do not skip work that feeds a derivative or a texture coordinate: that work is why the helper
          exists.
        </para>
      </listitem>
      <listitem>
        <para>
          Helpers may take part in subgroup operations. If <function>subgroupElect</function> picks one to
          store the result, the store is lost.
        </para>
      </listitem>
      <listitem>
        <para>
          Outside the triangle, their inputs are extrapolated, and can leave the range that you expect.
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
          <row><entry>gl_HelperInvocation</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_HelperInvocation</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texture</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCompSwap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupElect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadBroadcast</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
