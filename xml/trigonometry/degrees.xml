<?xml version="1.0" encoding="UTF-8"?>
<refentry id="degrees">
  <info>
    <keywordset>
      <keyword>radians to degrees</keyword>
      <keyword>rad2deg</keyword>
      <keyword>to degrees</keyword>
      <keyword>angle conversion</keyword>
      <keyword>compass bearing</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>degrees</refentrytitle></refmeta>
  <refnamediv>
    <refname>degrees</refname>
    <refpurpose>convert an angle from radians to degrees</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>degrees</function></funcdef>
        <paramdef>genType <parameter>radians</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>radians</parameter></term>
        <listitem>
          <para>The angle, such as one from <function>atan</function> or <function>acos</function>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>degrees</function> returns an angle converted from radians to degrees, so that a full turn
      is 360. It is for the places where people read or supply the number: a hue, a compass bearing, a slope
      limit.
    </para>
    <para>$$\operatorname{degrees}(\mathit{radians}) = \frac{180}{\pi} \cdot \mathit{radians}$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The sign is kept, so half of the directions from <function>atan</function> come out negative. Wrap
          them with <function>mod</function> to get a bearing.
        </para>
      </listitem>
      <listitem>
        <para>
          A float cannot hold pi exactly, and a right angle may arrive as 89.99999. Use
          <function>round</function> before converting to an integer.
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
          <row><entry>degrees</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>degrees</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>radians</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
