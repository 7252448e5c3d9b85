<?xml version="1.0" encoding="UTF-8"?>
<refentry id="floatBitsToInt">
  <info>
    <keywordset>
      <keyword>asint</keyword>
      <keyword>bitcast</keyword>
      <keyword>reinterpret cast</keyword>
      <keyword>type punning</keyword>
      <keyword>float bits</keyword>
      <keyword>IEEE 754</keyword>
      <keyword>ULP distance</keyword>
      <keyword>sortable float key</keyword>
      <keyword>__float_as_int</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>floatBitsToInt</refentrytitle></refmeta>
  <refnamediv>
    <refname>floatBitsToInt</refname>
    <refpurpose>reinterpret the bits of a float as a signed integer (bit cast)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genIType <function>floatBitsToInt</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>The float to read, at <code>highp</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>floatBitsToInt</function> is a bit cast: it returns the 32 bits of an IEEE 754 float
      unchanged, as an <code>int</code>. The float's sign bit becomes the integer's, and neighboring floats
      of one sign become neighboring integers. For two finite floats of one sign, the results therefore
      differ by the distance between them in ULPs (units in the last place), which is 1 for neighbors.
    </para>
    <programlisting>floatBitsToInt(value) = genIType(floatBitsToUint(value))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          This is not a conversion: 1.0 gives 1065353216. For the number itself, use the <code>int</code>
          constructor.
        </para>
      </listitem>
      <listitem>
        <para>
          Negative floats sort backward as integers. Flip their low 31 bits before an
          <function>atomicMin</function> or <function>atomicMax</function>, as below.
        </para>
      </listitem>
      <listitem>
        <para>Negative zero gives the most negative integer, although it equals zero as a float.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floatBitsToInt</entry>#newin33#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>floatBitsToInt</entry>#newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>intBitsToFloat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatBitsToUint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicMin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
