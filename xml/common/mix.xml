<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mix">
  <refmeta><refentrytitle>mix</refentrytitle></refmeta>
  <refnamediv>
    <refname>mix</refname>
    <refpurpose>blend two values by linear interpolation (lerp), or select between them</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>mix</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>genType <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>mix</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>float <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>mix</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
        <paramdef>genDType <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>mix</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
        <paramdef>double <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>mix</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
        <paramdef>genType <parameter>y</parameter></paramdef>
        <paramdef>genBType <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>mix</function></funcdef>
        <paramdef>genDType <parameter>x</parameter></paramdef>
        <paramdef>genDType <parameter>y</parameter></paramdef>
        <paramdef>genBType <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>mix</function></funcdef>
        <paramdef>genIType <parameter>x</parameter></paramdef>
        <paramdef>genIType <parameter>y</parameter></paramdef>
        <paramdef>genBType <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>mix</function></funcdef>
        <paramdef>genUType <parameter>x</parameter></paramdef>
        <paramdef>genUType <parameter>y</parameter></paramdef>
        <paramdef>genBType <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>mix</function></funcdef>
        <paramdef>genBType <parameter>x</parameter></paramdef>
        <paramdef>genBType <parameter>y</parameter></paramdef>
        <paramdef>genBType <parameter>a</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The result when <parameter>a</parameter> is 0 or false.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The result when <parameter>a</parameter> is 1 or true.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <listitem>
          <para>
            How far to go from <parameter>x</parameter> toward <parameter>y</parameter>, or a Boolean that
            picks one of them.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      With a floating-point <parameter>a</parameter>, <function>mix</function> travels along the straight
      line from <parameter>x</parameter> to <parameter>y</parameter>. It is the workhorse of gradients,
      cross-fades and layering one color over another.
    </para>
    <programlisting>mix(x, y, a) = x * (1.0 - a) + y * a</programlisting>
    <para>
      With a Boolean <parameter>a</parameter> it does no arithmetic, and copies each component from one side
      or the other. This is the conditional operator for vectors, and takes its mask from
      <function>lessThan</function> and its relatives.
    </para>
    <programlisting>mix(x, y, a)[i] = a[i] ? y[i] : x[i]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          <parameter>a</parameter> is not clamped. Outside 0 to 1, the line carries on past its ends.
        </para>
      </listitem>
      <listitem>
        <para>
          A weight of zero does not hide an infinity or a NaN: the blend is spoiled all the same. The
          Boolean form does ignore the side that it rejects.
        </para>
      </listitem>
      <listitem>
        <para>Both sides are always evaluated, so selecting this way skips no work.</para>
      </listitem>
      <listitem>
        <para>
          A blend of two unit vectors is shorter than either, and needs <function>normalize</function>. A
          blend of sRGB-encoded colors is too dark in the middle.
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
          <row><entry>mix(genType)</entry>#newin11#</row>
          <row><entry>mix(genType, genBType)</entry>#newin13#</row>
          <row><entry>mix(genDType)</entry>#newin40#</row>
          <row><entry>mix(genIType), mix(genUType), mix(genBType, genBType, genBType)</entry>#newin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>mix(genType)</entry>#newines10#</row>
          <row><entry>mix(genType, genBType)</entry>#newines30#</row>
          <row><entry>mix(genDType)</entry>#neveres#</row>
          <row><entry>mix(genIType), mix(genUType), mix(genBType, genBType, genBType)</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>step</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>lessThan</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
