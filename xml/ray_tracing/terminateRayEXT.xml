<?xml version="1.0" encoding="UTF-8"?>
<refentry id="terminateRayEXT">
  <info>
    <keywordset>
      <keyword>AcceptHitAndEndSearch</keyword> <keyword>early out</keyword> <keyword>shadow ray</keyword>
      <keyword>occlusion</keyword> <keyword>any-hit</keyword> <keyword>stop traversal</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>terminateRayEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>terminateRayEXT</refname>
    <refname>terminateRayNV</refname>
    <refpurpose>accept the current hit from an any-hit shader and stop the search</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <synopsis>terminateRayEXT;</synopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>terminateRayNV</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>terminateRayEXT</function> is a statement that ends an any-hit shader, accepts the hit that
      it was examining and stops the traversal. The closest-hit shader then runs for that hit, unless the ray
      has <constant>gl_RayFlagsSkipClosestHitShaderEXT</constant>.
    </para>
    <para>
      It suits rays that ask whether anything is in the way. To stop at whichever hit is accepted first,
      <constant>gl_RayFlagsTerminateOnFirstHitEXT</constant> is simpler, and covers opaque geometry too.
    </para>
    <para><function>terminateRayNV</function> does the same under NVIDIA's earlier extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It takes no parentheses, unlike the function <code>terminateRayNV</code> that it replaces.
        </para>
      </listitem>
      <listitem>
        <para>
          The hit need not be the nearest one, though it is the closest-hit shader that receives it.
        </para>
      </listitem>
      <listitem>
        <para>
          <function>rayQueryTerminateEXT</function> differs: it stops without accepting the candidate.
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
          <row><entry>terminateRayEXT</entry>#extin46#</row>
          <row><entry>terminateRayNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>terminateRayEXT</entry>#neveres#</row>
          <row><entry>terminateRayNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>ignoreIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryTerminateEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
