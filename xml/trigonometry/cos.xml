<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cos">
  <info>
    <keywordset>
      <keyword>cosine</keyword>
      <keyword>trigonometry</keyword>
      <keyword>rotate</keyword>
      <keyword>rotation matrix</keyword>
      <keyword>unit circle</keyword>
      <keyword>sincos</keyword>
      <keyword>cosf</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>cos</refentrytitle></refmeta>
  <refnamediv>
    <refname>cos</refname>
    <refpurpose>cosine of an angle in radians</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>cos</function></funcdef>
        <paramdef>genType <parameter>angle</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>angle</parameter></term>
        <listitem>
          <para>The angle in radians. Its sign makes no difference.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>cos</function> returns the cosine of <parameter>angle</parameter>, in radians. That is the x
      coordinate of the point on the unit circle: 1 at zero, 0 at a quarter turn and −1 at a half turn.
      Paired with <function>sin</function>, it turns an angle into a direction or a rotation matrix. The two
      are one wave, shifted:
    </para>
    <para>$$\operatorname{cos}(\mathit{angle}) = \sin\left(\mathit{angle} + \frac{\pi}{2}\right)$$</para>
    <para>
      If you hold two unit vectors, their <function>dot</function> is already the cosine of the angle
      between them.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A quarter turn gives a tiny number, rarely an exact zero, so a rotation by right angles built this
          way drifts off the pixel grid. Swap and negate components for those.
        </para>
      </listitem>
      <listitem>
        <para>
          The curve is so flat near zero that subtracting it from 1 leaves mostly rounding error. Twice the
          squared sine of half the angle is the same quantity, and stays accurate.
        </para>
      </listitem>
      <listitem>
        <para>
          Only Vulkan bounds the error, and only within half a turn of zero, as for
          <function>sin</function>. There is no <code>sincos</code> as in HLSL: make both calls.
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
          <row><entry>cos</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>cos</entry>#newines10#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>radians</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
