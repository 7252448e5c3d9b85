<refentry id="fold">
  <refnamediv>
    <refname>fold</refname>
    <refname>unfold</refname>
    <refpurpose>mirror a value at a crease</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>fold</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>unfold</function></funcdef>
        <paramdef>genType <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry><term><parameter>x</parameter></term><listitem><para>The value.</para></listitem></varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>For $x &lt; 0$ it is
      <programlisting>fold(x) = 1.0 - x</programlisting>
      and <function>crumple</function> has no page.</para>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody><row><entry>fold, unfold</entry>#extines10newines30#</row></tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para><citerefentry><refentrytitle>origami</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
