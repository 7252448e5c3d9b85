<?xml version="1.0" encoding="UTF-8"?>
<refentry id="notEqual">
  <info>
    <keywordset>
      <keyword>inequality</keyword>
      <keyword>unequal</keyword>
      <keyword>different</keyword>
      <keyword>compare vectors</keyword>
      <keyword>vector comparison</keyword>
      <keyword>Boolean xor</keyword>
      <keyword>ne</keyword>
      <keyword>neq</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>notEqual</refentrytitle></refmeta>
  <refnamediv>
    <refname>notEqual</refname>
    <refpurpose>component-wise inequality of two vectors: x != y</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bvec <function>notEqual</function></funcdef>
        <paramdef>vec <parameter>x</parameter></paramdef>
        <paramdef>vec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>notEqual</function></funcdef>
        <paramdef>ivec <parameter>x</parameter></paramdef>
        <paramdef>ivec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>notEqual</function></funcdef>
        <paramdef>bvec <parameter>x</parameter></paramdef>
        <paramdef>bvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>notEqual</function></funcdef>
        <paramdef>uvec <parameter>x</parameter></paramdef>
        <paramdef>uvec <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>bvec <function>notEqual</function></funcdef>
        <paramdef>dvec <parameter>x</parameter></paramdef>
        <paramdef>dvec <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The vectors to compare, alike in size and type.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>notEqual</function> tests two vectors for inequality, component by component, and returns a
      Boolean vector that is true where they differ. The <code>!=</code> operator says only whether there is
      such a place. Use the function to find edges in an ID buffer, or to expand bit flags into Booleans. On
      two Boolean vectors it is the exclusive or.
    </para>
    <programlisting>notEqual(x, y)[i] = x[i] != y[i]</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Zero and negative zero count as the same, and a NaN normally differs even from itself. To ask
          whether stored floats have changed, compare them through <function>floatBitsToUint</function>.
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
          <row><entry>notEqual(vec), notEqual(ivec), notEqual(bvec)</entry>#newin11#</row>
          <row><entry>notEqual(uvec)</entry>#newin13#</row>
          <row><entry>notEqual(dvec)</entry>#newin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>notEqual(vec), notEqual(ivec), notEqual(bvec)</entry>#newines10#</row>
          <row><entry>notEqual(uvec)</entry>#newines30#</row>
          <row><entry>notEqual(dvec)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>equal</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>not</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
