<?xml version="1.0" encoding="UTF-8"?>
<refentry id="expectEXT">
  <info>
    <keywordset>
      <keyword>branch hint</keyword>
      <keyword>likely</keyword>
      <keyword>unlikely</keyword>
      <keyword>__builtin_expect</keyword>
      <keyword>branch prediction</keyword>
      <keyword>optimization hint</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>expectEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>expectEXT</refname>
    <refpurpose>tell the compiler the most likely value of an integer or a boolean</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genBType <function>expectEXT</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>genBType <parameter>expected_value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>expectEXT</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>genIType <parameter>expected_value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>expectEXT</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>genUType <parameter>expected_value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The value to return.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>expected_value</parameter></term>
        <listitem>
          <para>What it will usually be.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>expectEXT</function> returns <parameter>value</parameter> unchanged, and tells the compiler
      that it is most often <parameter>expected_value</parameter>. The compiler may use that to favor the
      common side of a branch. A wrong guess can cost time, but never changes a result.
    </para>
    <programlisting>expectEXT(value, expected_value) = value</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The hint is on the result. Branch on what the call returns, not on the original variable.
        </para>
      </listitem>
      <listitem>
        <para>There are no overloads for floats. Put the hint on a comparison.</para>
      </listitem>
      <listitem>
        <para>A compiler may ignore it, so measure before and after.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>expectEXT</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>expectEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>assumeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
