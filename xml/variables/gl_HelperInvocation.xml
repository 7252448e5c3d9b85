<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_HelperInvocation">
  <refmeta><refentrytitle>gl_HelperInvocation</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_HelperInvocation</refname>
    <refpurpose>whether this fragment runs only to supply derivatives to its neighbors</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>bool</type> <varname>gl_HelperInvocation</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      GPUs shade pixels in blocks of 2 by 2, so that <function>dFdx</function> and
      <function>texture</function> can compare neighbors. Where a triangle covers only part of a block, the
      rest run as helpers, and for them <varname>gl_HelperInvocation</varname> is true. A helper computes
      like any other invocation, but its outputs, stores and atomic operations are thrown away.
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
          Their inputs are extrapolated past the triangle's edge, and can leave the range that you expect.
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
