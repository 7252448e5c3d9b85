<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tan">
  <info>
    <keywordset>
      <keyword>tangent</keyword>
      <keyword>trigonometry</keyword>
      <keyword>slope</keyword>
      <keyword>field of view</keyword>
      <keyword>FOV</keyword>
      <keyword>cotangent</keyword>
      <keyword>tanf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>tan</refentrytitle></refmeta>
  <refnamediv>
    <refname>tan</refname>
    <refpurpose>tangent of an angle in radians: the slope of a direction</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>tan</function></funcdef>
        <paramdef>genType <parameter>angle</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>angle</parameter></term>
        <listitem>
          <para>The angle above the horizontal, in radians.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>tan</function> returns the tangent of <parameter>angle</parameter>, in radians: how far a
      line at that angle rises for each unit that it runs. Shaders mostly meet it in cameras, where the
      tangent of half the field of view is half the height of the image plane one unit away.
    </para>
    <para>$$\operatorname{tan}(\mathit{angle}) = \frac{\sin(\mathit{angle})}{\cos(\mathit{angle})}$$</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Near a right angle the divisor vanishes. The result is huge, and a rounding error in
          <parameter>angle</parameter> can flip its sign. Keep a field of view well short of 180 degrees.
        </para>
      </listitem>
      <listitem>
        <para>The period is half a turn: opposite directions have the same tangent.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>tan</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>tan</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>radians</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
