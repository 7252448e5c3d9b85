<?xml version="1.0" encoding="UTF-8"?>
<refentry id="radians">
  <info>
    <keywordset>
      <keyword>degrees to radians</keyword>
      <keyword>deg2rad</keyword>
      <keyword>to radians</keyword>
      <keyword>angle conversion</keyword>
      <keyword>pi constant</keyword>
      <keyword>M_PI</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>radians</refentrytitle></refmeta>
  <refnamediv>
    <refname>radians</refname>
    <refpurpose>convert an angle from degrees to radians</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>radians</function></funcdef>
        <paramdef>genType <parameter>degrees</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>degrees</parameter></term>
        <listitem>
          <para>The angle, with 360 to a full turn.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>radians</function> returns an angle converted from degrees to radians, the unit of the
      trigonometric functions in GLSL. It lets you write an angle, or accept one from an artist's tool, in
      the friendlier unit.
    </para>
    <para>$$\operatorname{radians}(\mathit{degrees}) = \frac{\pi}{180} \cdot \mathit{degrees}$$</para>
    <para>
      With a constant argument the call is a constant expression, so it costs nothing at run time. GLSL has
      no name for pi, and converting 180 degrees is a tidy way to get it.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Nothing is wrapped: two turns in give two turns out. Apply <function>mod</function> while the
          angle is still in degrees, where the period is an exact number.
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
          <row><entry>radians</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>radians</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>degrees</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tan</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
