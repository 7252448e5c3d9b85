<?xml version="1.0" encoding="UTF-8"?>
<refentry id="dFdy">
  <info>
    <keywordset>
      <keyword>ddy</keyword>
      <keyword>dpdy</keyword>
      <keyword>partial derivative</keyword>
      <keyword>screen-space gradient</keyword>
      <keyword>finite difference</keyword>
      <keyword>slope</keyword>
      <keyword>flat normal</keyword>
      <keyword>bump mapping</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>dFdy</refentrytitle></refmeta>
  <refnamediv>
    <refname>dFdy</refname>
    <refpurpose>the partial derivative in screen-space y: the change from pixel to pixel</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>dFdy</function></funcdef>
        <paramdef>genType <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The expression to compare between two rows of pixels.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>dFdy</function> returns the partial derivative of <parameter>p</parameter> with respect to
      window y, as a difference between neighboring fragments. Within a quad of two by two, it takes
      <parameter>p</parameter> in the row with the greater window y and subtracts <parameter>p</parameter>
      in the other row. On a floor that recedes into the distance this is usually the larger derivative, and
      the one that decides when a pattern begins to shimmer.
    </para>
    <para>It stands for one of two more specific functions, at the driver's choice:</para>
    <programlisting>dFdy(p) == dFdyFine(p) || dFdy(p) == dFdyCoarse(p)</programlisting>
    <para>
      Either way it is the difference in one of the quad's two columns. If the row with the lesser y is
      numbered 0 and 1, as in Vulkan:
    </para>
    <programlisting>dFdy(p) == subgroupQuadBroadcast(p, 2u) - subgroupQuadBroadcast(p, 0u) ||
    dFdy(p) == subgroupQuadBroadcast(p, 3u) - subgroupQuadBroadcast(p, 1u)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Window y runs upward in OpenGL, but downward in Vulkan, Direct3D and Metal. The sign flips with
          it, and a normal made from derivatives points the other way after a port.
        </para>
      </listitem>
      <listitem>
        <para>
          It needs the neighboring row to run the same line. Keep it out of conditions that vary from pixel
          to pixel, and ahead of any early <code>return</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          The result is per pixel, so a bump effect weakens as the resolution rises. Divide by the
          derivative of the position.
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
          <row><entry>dFdy</entry>#newin11#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>dFdy</entry>#extines10newines30#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fwidth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdyCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureGrad</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
