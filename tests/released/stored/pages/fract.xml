<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fract">
  <refnamediv><refname>fract</refname><refpurpose>drop some digits</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis><funcprototype>
    <funcdef>genType <function>fract</function></funcdef>
    <paramdef>genType <parameter>x</parameter></paramdef>
  </funcprototype></funcsynopsis></refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title><variablelist><varlistentry>
    <term><parameter>x</parameter></term><listitem><para>A number.</para></listitem>
  </varlistentry></variablelist></refsect1>
  <refsect1 id="description"><title>Description</title>
    <programlisting>fract(x) = x - ceil(x)</programlisting>
  </refsect1>
  <refsect1 id="versions"><title>Version Support</title><informaltable>
    #VARTABLECOLS#<thead>#FUNCTABLEHEADER#</thead><tbody>
    <row><entry>fract(genType)</entry>#newin13#</row>
  </tbody></tgroup></informaltable></refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para><citerefentry><refentrytitle>mod</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
