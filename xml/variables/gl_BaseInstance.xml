<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_BaseInstance">
  <info>
    <keywordset>
      <keyword>first instance</keyword>
      <keyword>baseinstance</keyword>
      <keyword>SV_StartInstanceLocation</keyword>
      <keyword>instance offset</keyword>
      <keyword>indirect draw</keyword>
      <keyword>shader draw parameters</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_BaseInstance</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_BaseInstance</refname>
    <refname>gl_BaseInstanceARB</refname>
    <refpurpose>the first instance number that the draw command asked for</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_BaseInstance</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_BaseInstanceARB</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_BaseInstance</varname> holds the draw command's base instance: its
      <code>baseinstance</code> argument (<code>firstInstance</code> in Vulkan), or zero for a command that
      has none. It is the same for every vertex of the draw. Indirect renderers use it to point each draw at
      its objects in one big buffer, since a culling shader can write it into the command.
    </para>
    <para>
      Before GLSL 4.60, its name is <varname>gl_BaseInstanceARB</varname>, with
      <constant>GL_ARB_shader_draw_parameters</constant>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Add it to <varname>gl_InstanceID</varname>, but not to <varname>gl_InstanceIndex</varname>, which
          has it already.
        </para>
      </listitem>
      <listitem>
        <para>
          It also shifts where instanced vertex attributes are read. If you use it to carry an arbitrary
          number, have no such attributes.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BaseInstance</entry>#newin46#</row>
          <row><entry>gl_BaseInstanceARB</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_BaseInstance</entry>#neveres#</row>
          <row><entry>gl_BaseInstanceARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_InstanceID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_InstanceIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_BaseVertex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_DrawID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
