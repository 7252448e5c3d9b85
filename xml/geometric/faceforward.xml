<?xml version="1.0" encoding="UTF-8"?>
<refentry id="faceforward">
  <info>
    <keywordset>
      <keyword>flip normal</keyword>
      <keyword>two-sided lighting</keyword>
      <keyword>double-sided</keyword>
      <keyword>back face</keyword>
      <keyword>orient normal</keyword>
      <keyword>face the camera</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>faceforward</refentrytitle></refmeta>
  <refnamediv>
    <refname>faceforward</refname>
    <refpurpose>flip a normal so that it faces against an incident ray</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>faceforward</function></funcdef>
        <paramdef>genType <parameter>N</parameter></paramdef>
        <paramdef>genType <parameter>I</parameter></paramdef>
        <paramdef>genType <parameter>Nref</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>faceforward</function></funcdef>
        <paramdef>genDType <parameter>N</parameter></paramdef>
        <paramdef>genDType <parameter>I</parameter></paramdef>
        <paramdef>genDType <parameter>Nref</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>N</parameter></term>
        <listitem>
          <para>The vector to return, flipped or not. Usually the shading normal.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>I</parameter></term>
        <listitem>
          <para>The incoming direction, from the eye toward the surface.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>Nref</parameter></term>
        <listitem>
          <para>
            The normal that decides which side was hit. Usually the true geometric normal, or
            <parameter>N</parameter> again.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>faceforward</function> orients a normal against an incident ray: it returns
      <parameter>N</parameter> as it is when the ray <parameter>I</parameter> meets the front of the surface
      whose normal is <parameter>Nref</parameter>, and negated when the ray comes from behind. Leaves, cloth
      and the inside of a glass can then be lit with the same code on both sides. Only a sign is tested, so
      nothing has to be normalized.
    </para>
    <programlisting><![CDATA[faceforward(N, I, Nref) = dot(Nref, I) < 0.0 ? N : -N]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Passing the direction toward the eye, as lighting code often holds it, reverses every answer.
        </para>
      </listitem>
      <listitem>
        <para>
          A smoothed normal can point slightly away near a silhouette, and flips there if it is also the
          reference. For rasterized triangles, <varname>gl_FrontFacing</varname> is more dependable.
        </para>
      </listitem>
      <listitem>
        <para>A ray that exactly grazes the surface counts as coming from behind.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>faceforward(genType)</entry>#newin11#</row>
          <row><entry>faceforward(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>faceforward(genType)</entry>#newines10#</row>
          <row><entry>faceforward(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FrontFacing</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reflect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>refract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
