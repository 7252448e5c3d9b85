<?xml version="1.0" encoding="UTF-8"?>
<refentry id="min3">
  <info>
    <keywordset>
      <keyword>median</keyword>
      <keyword>med3</keyword>
      <keyword>trinary minmax</keyword>
      <keyword>sort three</keyword>
      <keyword>median filter</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>min3</refentrytitle></refmeta>
  <refnamediv>
    <refname>min3</refname>
    <refname>max3</refname>
    <refname>mid3</refname>
    <refpurpose>the least, the greatest or the median of three values</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>min3</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>genType <parameter>z</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>min3</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
        <paramdef>genIType <parameter>z</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>min3</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>genUType <parameter>z</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>max3</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>genType <parameter>z</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>max3</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
        <paramdef>genIType <parameter>z</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>max3</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>genUType <parameter>z</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>mid3</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>genType <parameter>z</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>mid3</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
        <paramdef>genIType <parameter>z</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>mid3</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>genUType <parameter>z</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <term><parameter>z</parameter></term>
        <listitem>
          <para>The three values, in any order.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>min3</function> and <function>max3</function> return the least and the greatest of three
      values, and <function>mid3</function> returns the median: the one that would stand between the others if
      they were sorted. Vectors are taken component by component. AMD's GPUs have an instruction for each.
    </para>
    <programlisting>min3(x, y, z) = min(min(x, y), z)
max3(x, y, z) = max(max(x, y), z)
mid3(x, y, z) = max(min(x, y), min(max(x, y), z))</programlisting>
    <para>
      <function>mid3</function> is also a <function>clamp</function> whose two limits may come in either
      order.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A function of your own with the same name and parameters can clash with these. For Vulkan, glslang
          refuses it even without the extension, and blames its precision qualifiers. Rename it. One with other
          parameters, such as a single <code>vec3</code>, is accepted.
        </para>
      </listitem>
      <listitem>
        <para>
          A NaN among the three gives no certain result: the extension is silent, and SPIR-V leaves it
          undefined.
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
          <row><entry>min3</entry>#extin43#</row>
          <row><entry>max3</entry>#extin43#</row>
          <row><entry>mid3</entry>#extin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>min3</entry>#neveres#</row>
          <row><entry>max3</entry>#neveres#</row>
          <row><entry>mid3</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
