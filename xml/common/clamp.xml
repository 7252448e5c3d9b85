<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clamp">
  <info>
    <keywordset>
      <keyword>saturate</keyword>
      <keyword>clamp01</keyword>
      <keyword>limit</keyword>
      <keyword>constrain</keyword>
      <keyword>keep between</keyword>
      <keyword>restrict to range</keyword>
      <keyword>bound</keyword>
      <keyword>clip value</keyword>
      <keyword>between min and max</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>clamp</refentrytitle></refmeta>
  <refnamediv>
    <refname>clamp</refname>
    <refpurpose>limit a value to the range between a minimum and a maximum (saturate)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>clamp</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>minVal</parameter></paramdef>
        <paramdef>genType <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>clamp</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>float <parameter>minVal</parameter></paramdef>
        <paramdef>float <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>clamp</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>minVal</parameter></paramdef>
        <paramdef>genDType <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>clamp</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>double <parameter>minVal</parameter></paramdef>
        <paramdef>double <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>clamp</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>minVal</parameter></paramdef>
        <paramdef>genIType <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>clamp</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>int <parameter>minVal</parameter></paramdef>
        <paramdef>int <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>clamp</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>minVal</parameter></paramdef>
        <paramdef>genUType <parameter>maxVal</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>clamp</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>uint <parameter>minVal</parameter></paramdef>
        <paramdef>uint <parameter>maxVal</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to limit.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>minVal</parameter></term>
        <listitem>
          <para>The lowest result allowed.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>maxVal</parameter></term>
        <listitem>
          <para>
            The highest result allowed. The two bounds are both scalars, or both of the type of
            <parameter>x</parameter>.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>clamp</function> returns <parameter>x</parameter> limited to the range from
      <parameter>minVal</parameter> to <parameter>maxVal</parameter>: the value itself while it lies between
      the bounds, and otherwise the bound that it crossed. Use it on blend factors, on texel coordinates,
      and ahead of functions such as <function>acos</function> that accept only a range.
    </para>
    <programlisting>clamp(x, minVal, maxVal) = min(max(x, minVal), maxVal)</programlisting>
    <para>
      GLSL has no <code>saturate</code>. Clamp between 0 and 1, which many GPUs fold into the preceding
      instruction.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if <code>minVal &gt; maxVal</code>. That happens when you clamp an index
          to the last element of an empty list.
        </para>
      </listitem>
      <listitem>
        <para>
          A NaN may pass straight through, although HLSL's <code>saturate</code> turns it into zero.
        </para>
      </listitem>
      <listitem>
        <para>
          Limiting each component changes a vector's direction, and a color's hue. To limit a length, scale
          the whole vector.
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
          <row><entry>clamp(genType)</entry>#newin11#</row>
          <row><entry>clamp(genIType), clamp(genUType)</entry>#newin13#</row>
          <row><entry>clamp(genDType)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>clamp(genType)</entry>#newines10#</row>
          <row><entry>clamp(genIType), clamp(genUType)</entry>#newines30#</row>
          <row><entry>clamp(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tanh</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
