<?xml version="1.0" encoding="UTF-8"?>
<refentry id="hitObjectIsHitEXT">
  <info>
    <keywordset>
      <keyword>IsHit</keyword> <keyword>IsMiss</keyword> <keyword>IsNop</keyword> <keyword>SER</keyword>
      <keyword>hit test</keyword> <keyword>visibility</keyword> <keyword>shadow ray</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>hitObjectIsHitEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>hitObjectIsHitEXT</refname>
    <refname>hitObjectIsMissEXT</refname>
    <refname>hitObjectIsEmptyEXT</refname>
    <refname>hitObjectIsHitNV</refname>
    <refname>hitObjectIsMissNV</refname>
    <refname>hitObjectIsEmptyNV</refname>
    <refpurpose>whether a hit object holds a hit, a miss or nothing</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsHitEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsMissEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsEmptyEXT</function></funcdef>
        <paramdef>hitObjectEXT <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsHitNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsMissNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>hitObjectIsEmptyNV</function></funcdef>
        <paramdef>hitObjectNV <parameter>hitObject</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hitObject</parameter></term>
        <listitem>
          <para>The hit object to read.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>hitObjectIsHitEXT</function>, <function>hitObjectIsMissEXT</function> and
      <function>hitObjectIsEmptyEXT</function> return <code>true</code> if the hit object is in that state.
      Once it has been traced or recorded, it is in exactly one of the three.
    </para>
    <para>So any two of them give the third:</para>
    <programlisting>hitObjectIsHitEXT(hitObject) = !hitObjectIsMissEXT(hitObject) &amp;&amp; !hitObjectIsEmptyEXT(hitObject)</programlisting>
    <para>
      The names that end in <code>NV</code> are NVIDIA's earlier forms, for a <code>hitObjectNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Not being a hit is not the same as being a miss, since the hit object may be empty.</para>
      </listitem>
      <listitem>
        <para>
          Only a hit has an instance, a primitive and attributes. Test for one before you read them.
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
          <row><entry>hitObjectIsHitEXT</entry>#extin46#</row>
          <row><entry>hitObjectIsMissEXT</entry>#extin46#</row>
          <row><entry>hitObjectIsEmptyEXT</entry>#extin46#</row>
          <row><entry>hitObjectIsHitNV</entry>#extin46#</row>
          <row><entry>hitObjectIsMissNV</entry>#extin46#</row>
          <row><entry>hitObjectIsEmptyNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>hitObjectIsHitEXT</entry>#neveres#</row>
          <row><entry>hitObjectIsMissEXT</entry>#neveres#</row>
          <row><entry>hitObjectIsEmptyEXT</entry>#neveres#</row>
          <row><entry>hitObjectIsHitNV</entry>#neveres#</row>
          <row><entry>hitObjectIsMissNV</entry>#neveres#</row>
          <row><entry>hitObjectIsEmptyNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>hitObjectTraceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectRecordEmptyEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectGetInstanceIdEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
