<?xml version="1.0" encoding="UTF-8"?>
<refentry id="smootherstep">
  <refnamediv>
    <refname>smootherstep</refname>
    <refpurpose>ease from 0 to 1 along a polynomial of degree five</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>smootherstep</function></funcdef>
        <paramdef>float <parameter>t</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>t</parameter></term>
        <listitem><para>How far along the transition is. It is clamped first.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>smootherstep</function> starts and stops more gently than <function>smoothstep</function>.
      refgen runs this formula against the function in <filename>shaders/ease.glsl</filename>, so a change
      to either one that makes them disagree fails the build.
    </para>
    <programlisting>float smootherstep(float t) {
    float u = clamp(t, 0.0, 1.0);
    return 6.0 * u * u * u * u * u - 15.0 * u * u * u * u + 10.0 * u * u * u;
}</programlisting>
  </refsect1>
  <$examples>
</refentry>
