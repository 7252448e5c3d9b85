<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ignoreIntersectionEXT">
  <info>
    <keywordset>
      <keyword>IgnoreHit</keyword> <keyword>alpha test</keyword> <keyword>cutout</keyword>
      <keyword>transparency</keyword> <keyword>foliage</keyword> <keyword>any-hit</keyword>
      <keyword>discard a hit</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>ignoreIntersectionEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>ignoreIntersectionEXT</refname>
    <refname>ignoreIntersectionNV</refname>
    <refpurpose>reject the current hit from an any-hit shader and let the ray go on</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <synopsis>ignoreIntersectionEXT;</synopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>ignoreIntersectionNV</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>ignoreIntersectionEXT</function> is a statement that ends an any-hit shader and rejects the
      hit that it was examining. The search goes on with the interval that it had before that hit. An any-hit
      shader that returns normally accepts the hit.
    </para>
    <para>
      It does for rays what <code>discard</code> does for fragments, and its usual job is the alpha test.
    </para>
    <para><function>ignoreIntersectionNV</function> does the same under NVIDIA's earlier extension.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It takes no parentheses, unlike the function <code>ignoreIntersectionNV</code> that it replaces.
        </para>
      </listitem>
      <listitem>
        <para>
          No any-hit shader runs for an opaque hit. If cutouts look solid, check for
          <constant>gl_RayFlagsOpaqueEXT</constant> and for the opaque flags of the geometry and the
          instance.
        </para>
      </listitem>
      <listitem>
        <para>
          Hits arrive in no particular order, and what the shader has written to the payload stays written.
        </para>
      </listitem>
      <listitem>
        <para>
          One triangle may be offered more than once, unless its geometry was built with
          <constant>VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR</constant>. That matters when you
          accumulate transparency.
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
          <row><entry>ignoreIntersectionEXT</entry>#extin46#</row>
          <row><entry>ignoreIntersectionNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>ignoreIntersectionEXT</entry>#neveres#</row>
          <row><entry>ignoreIntersectionNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>terminateRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reportIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_RayFlagsNoneEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rayQueryConfirmIntersectionEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
