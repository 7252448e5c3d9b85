<?xml version="1.0" encoding="UTF-8"?>
<refentry id="inversesqrt">
  <refmeta><refentrytitle>inversesqrt</refentrytitle></refmeta>
  <refnamediv>
    <refname>inversesqrt</refname>
    <refpurpose>reciprocal of the square root (rsqrt)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>inversesqrt</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>inversesqrt</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A positive value, typically a squared length.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>inversesqrt</function> gives the factor that scales a vector to unit length, from the
      vector's <function>dot</function> with itself. GPUs commonly do it in one instruction, and at
      <code>highp</code> it is good to 2 units in the last place, so the famous bit trick has nothing to
      offer here.
    </para>
    <para>$$\operatorname{inversesqrt}(x) = \frac{1}{\sqrt{x}}$$</para>
    <para>
      Prefer it to <function>normalize</function> when you need the squared length as well, as a point light
      does.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>x &lt;= 0</code>. Zero is allowed in <function>sqrt</function>,
          but not here.
        </para>
      </listitem>
      <listitem>
        <para>The name is all lower case, unlike WGSL's <code>inverseSqrt</code>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>inversesqrt(genType)</entry>#newin11#</row>
          <row><entry>inversesqrt(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>inversesqrt(genType)</entry>#newines10#</row>
          <row><entry>inversesqrt(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
