<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dFdx">
  <refmeta><refentrytitle>dFdx</refentrytitle></refmeta>
  <refnamediv>
    <refname>dFdx</refname>
    <refpurpose>how much a value changes from one pixel to the next in x (screen-space derivative)</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>dFdx</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>Any floating-point expression, not only an input.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      Fragments are shaded in quads of two by two. <function>dFdx</function> subtracts the value of
      <parameter>p</parameter> in a quad's left column from that in its right column, and so gives the
      change per pixel of whatever you have computed. With <function>dFdy</function>, it yields face
      normals, bump mapping, filter widths and gradients for <function>textureGrad</function>.
    </para>
    <para>The driver decides whether each row has its own difference or the quad shares one:</para>
    <programlisting>dFdx(p) == dFdxFine(p) || dFdx(p) == dFdxCoarse(p)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          All four fragments must reach the call. Inside a branch or loop that differs between them, or
          after some have executed <code>discard</code>, there is no defined result. Take derivatives at the
          top of the shader.
        </para>
      </listitem>
      <listitem>
        <para>
          A jump in <parameter>p</parameter>, as from <function>fract</function> or
          <function>atan</function>, makes a spike if it falls within a quad and goes unseen if it falls
          between two.
        </para>
      </listitem>
      <listitem>
        <para>
          WebGL 1 needs <code>OES_standard_derivatives</code>, enabled both from JavaScript and by an
          <code>#extension</code> line.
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
          <row><entry>dFdx</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdx</entry>#extines10newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
