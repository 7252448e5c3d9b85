<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupQuadBroadcast">
  <info>
    <keywordset>
      <keyword>QuadReadLaneAt</keyword>
      <keyword>quad_broadcast</keyword>
      <keyword>quadBroadcast</keyword>
      <keyword>pixel quad</keyword>
      <keyword>neighboring pixel</keyword>
      <keyword>quad shuffle</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupQuadBroadcast</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupQuadBroadcast</refname>
    <refpurpose>broadcast one lane's value to all four lanes of a 2x2 quad</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupQuadBroadcast</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupQuadBroadcast</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupQuadBroadcast</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupQuadBroadcast</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupQuadBroadcast</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>id</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This lane's value.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>id</parameter></term>
        <listitem>
          <para>
            Which member of the quad to read, from 0 to 3. A constant before SPIR-V 1.5, and uniform within
            the quad after, if Vulkan's feature <code>subgroupBroadcastDynamicId</code> is enabled.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupQuadBroadcast</function> returns the <parameter>value</parameter> of member
      <parameter>id</parameter> of the caller's quad. A quad is four consecutive lanes (threads), starting
      at a multiple of four. In a fragment shader they are a 2 by 2 block of pixels: 0 and 1 side by side,
      and 2 and 3 in the next row. The call lets the four split some work and then read each other's
      answers. It needs <constant>GL_KHR_shader_subgroup_quad</constant>.
    </para>
    <programlisting><![CDATA[subgroupQuadBroadcast(value, id) = subgroupShuffle(value, (gl_SubgroupInvocationID & ~3u) + id)]]></programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The lane you read must be active, so call it outside any branch that can split the quad.</para>
      </listitem>
      <listitem>
        <para>That lane may be a helper beyond the triangle's edge, working from extrapolated inputs.</para>
      </listitem>
      <listitem>
        <para>
          In other stages, a quad has no shape. It is not a 2 by 2 patch of
          <varname>gl_LocalInvocationID</varname> unless you lay out your data that way. Outside fragment
          and compute shaders, a device may not support quads at all.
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
          <row><entry>subgroupQuadBroadcast</entry>#extin14#</row>
          <row><entry>subgroupQuadBroadcast(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupQuadBroadcast</entry>#extines31#</row>
          <row><entry>subgroupQuadBroadcast(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupQuadSwapHorizontal</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxCoarse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
