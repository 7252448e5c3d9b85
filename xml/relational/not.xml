<?xml version="1.0" encoding="UTF-8"?>
<refentry id="not">
  <info>
    <keywordset>
      <keyword>logical not</keyword>
      <keyword>negate</keyword>
      <keyword>negation</keyword>
      <keyword>logical complement</keyword>
      <keyword>invert mask</keyword>
      <keyword>invert bvec</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>not</refentrytitle></refmeta>
  <refnamediv>
    <refname>not</refname>
    <refpurpose>component-wise logical NOT of a Boolean vector</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>not</function></funcdef>
        <paramdef>bvec <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The mask to invert.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>not</function> returns the logical complement of the Boolean vector
      <parameter>x</parameter>, with true and false exchanged in each component. The <code>!</code> operator
      accepts only a scalar. The function is handiest on tests that have no opposite of their own, such as
      <function>isnan</function>.
    </para>
    <programlisting>not(x)[i] = !x[i]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It has no scalar overload, and does not flip the bits of an integer: that is the <code>~</code>
          operator.
        </para>
      </listitem>
      <listitem>
        <para>
          No function gives a component-wise and or or. From GLSL 4.50 and ESSL 3.10,
          <function>mix</function> on Boolean vectors can do both.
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
          <row><entry>not</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>not</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>notEqual</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
