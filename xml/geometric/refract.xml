<?xml version="1.0" encoding="UTF-8"?>
<refentry id="refract">
  <info>
    <keywordset>
      <keyword>refraction</keyword>
      <keyword>Snell's law</keyword>
      <keyword>index of refraction</keyword>
      <keyword>IOR</keyword>
      <keyword>glass</keyword>
      <keyword>water</keyword>
      <keyword>transmission</keyword>
      <keyword>total internal reflection</keyword>
      <keyword>bend light</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>refract</refentrytitle></refmeta>
  <refnamediv>
    <refname>refract</refname>
    <refpurpose>refraction of a ray at a surface, by Snell's law</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>refract</function></funcdef>
        <paramdef>genType <parameter>I</parameter></paramdef>
        <paramdef>genType <parameter>N</parameter></paramdef>
        <paramdef>float <parameter>eta</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>refract</function></funcdef>
        <paramdef>genDType <parameter>I</parameter></paramdef>
        <paramdef>genDType <parameter>N</parameter></paramdef>
        <paramdef>double <parameter>eta</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>I</parameter></term>
        <listitem>
          <para>The ray's direction as it arrives, of unit length.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>N</parameter></term>
        <listitem>
          <para>The unit normal on the side that the ray comes from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>eta</parameter></term>
        <listitem>
          <para>
            The refractive index of the material being left, divided by that of the one being entered. About
            0.75 from air into water, and 0.67 into glass.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>refract</function> returns the refraction direction: the way that a ray goes, by Snell's
      law, after it crosses into another material. Entering a denser one, the ray turns toward the normal.
      Leaving it at a shallow angle, the ray cannot get out at all, and the function reports this total
      internal reflection by returning a zero vector.
    </para>
    <programlisting><![CDATA[k = 1.0 - eta * eta * (1.0 - dot(N, I) * dot(N, I));
if (k < 0.0) return genType(0.0);
return eta * I - (eta * dot(N, I) + sqrt(k)) * N;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Test for the zero vector before you normalize or trace the result, and use
          <function>reflect</function> in that case.
        </para>
      </listitem>
      <listitem>
        <para>
          On the way out of an object, negate the normal and invert <parameter>eta</parameter>. Neither is
          done for you.
        </para>
      </listitem>
      <listitem>
        <para>Unlike <function>reflect</function>, this needs both vectors normalized.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>refract(genType)</entry>#newin11#</row>
          <row><entry>refract(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>refract(genType)</entry>#newines10#</row>
          <row><entry>refract(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>reflect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>faceforward</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
