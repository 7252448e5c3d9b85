<?xml version="1.0" encoding="UTF-8"?>
<refentry id="reflect">
  <info>
    <keywordset>
      <keyword>reflection</keyword>
      <keyword>reflection vector</keyword>
      <keyword>mirror</keyword>
      <keyword>bounce</keyword>
      <keyword>specular</keyword>
      <keyword>Phong</keyword>
      <keyword>environment map</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>reflect</refentrytitle></refmeta>
  <refnamediv>
    <refname>reflect</refname>
    <refpurpose>reflection of an incident direction about a surface normal</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>reflect</function></funcdef>
        <paramdef>genType <parameter>I</parameter></paramdef>
        <paramdef>genType <parameter>N</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>reflect</function></funcdef>
        <paramdef>genDType <parameter>I</parameter></paramdef>
        <paramdef>genDType <parameter>N</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>I</parameter></term>
        <listitem>
          <para>The incoming direction, pointing at the surface.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>N</parameter></term>
        <listitem>
          <para>The surface normal, of unit length. Either side's will do.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>reflect</function> returns the reflection of the incident direction <parameter>I</parameter>
      from a surface with the unit normal <parameter>N</parameter>. It reverses the part of
      <parameter>I</parameter> that lies along the normal and keeps the rest, as a mirror does to a ray and
      a wall to a ball. The result is as long as <parameter>I</parameter>, and can go straight into a cube
      map look-up.
    </para>
    <programlisting>reflect(I, N) = I - 2.0 * dot(N, I) * N</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Vectors toward the light or the eye point away from the surface. Negate them first.</para>
      </listitem>
      <listitem>
        <para>
          The normal appears twice in the formula, so any error in its length bends the reflection. A
          freshly interpolated or unpacked normal needs <function>normalize</function>.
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
          <row><entry>reflect(genType)</entry>#newin11#</row>
          <row><entry>reflect(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>reflect(genType)</entry>#newines10#</row>
          <row><entry>reflect(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>refract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>faceforward</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
