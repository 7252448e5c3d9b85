<?xml version="1.0" encoding="UTF-8"?>
<refentry id="any">
  <info>
    <keywordset>
      <keyword>logical or</keyword>
      <keyword>any true</keyword>
      <keyword>at least one</keyword>
      <keyword>or reduction</keyword>
      <keyword>bvec to bool</keyword>
      <keyword>outside box</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>any</refentrytitle></refmeta>
  <refnamediv>
    <refname>any</refname>
    <refpurpose>true if at least one component of a Boolean vector is true</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>any</function></funcdef>
        <paramdef>bvec <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Two to four Booleans, typically from a vector comparison.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>any</function> returns true if at least one component of the Boolean vector
      <parameter>x</parameter> is true, and false otherwise: their logical or. That gives the single
      <code>bool</code> that an <code>if</code> needs, and is what you want for rejection: a point is
      outside a box if it is outside on any axis.
    </para>
    <programlisting><![CDATA[bool found = false;
for (int i = 0; i < x.length(); i++) found = found || x[i];
return found;]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          HLSL's version takes numbers too. Here, convert them with a <code>bvec</code> constructor, which
          makes every non-zero value true.
        </para>
      </listitem>
      <listitem>
        <para>
          It looks within one vector. To ask about other invocations, see <function>subgroupAny</function>.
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
          <row><entry>any</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>any</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>all</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>not</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>greaterThan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
