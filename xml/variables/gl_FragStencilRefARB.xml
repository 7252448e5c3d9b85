<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_FragStencilRefARB">
  <info>
    <keywordset>
      <keyword>stencil export</keyword>
      <keyword>write stencil</keyword>
      <keyword>stencil reference</keyword>
      <keyword>SV_StencilRef</keyword>
      <keyword>stencil buffer</keyword>
      <keyword>material ID</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_FragStencilRefARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_FragStencilRefARB</refname>
    <refpurpose>the stencil reference value of this fragment, set by the shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>out</modifier> <type>int</type> <varname>gl_FragStencilRefARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_FragStencilRefARB</varname> is a fragment shader's output that replaces the stencil
      reference value for the fragment. The stencil test compares against it, and the operation
      <constant>GL_REPLACE</constant> stores it. One draw can so copy a texture into the stencil buffer, or
      tag each pixel with its material. Enable <constant>GL_ARB_shader_stencil_export</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Writing it stores nothing by itself. Turn the stencil test on and choose the replace operation.
          The stencil masks still apply.
        </para>
      </listitem>
      <listitem>
        <para>
          Bits that the stencil buffer lacks are dropped, not clamped: with 8 bits, 257 acts as 1.
        </para>
      </listitem>
      <listitem>
        <para>If any path through the shader writes it, every path must.</para>
      </listitem>
      <listitem>
        <para>
          It does not start out as the reference value that the API set. Pass that in a uniform if you need
          it.
        </para>
      </listitem>
      <listitem>
        <para>One value serves both faces. Choose between two with <varname>gl_FrontFacing</varname>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragStencilRefARB</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_FragStencilRefARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_FragDepth</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_SampleMask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FrontFacing</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>stencilAttachmentReadEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
