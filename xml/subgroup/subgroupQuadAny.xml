<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupQuadAny">
  <info>
    <keywordset>
      <keyword>quad vote</keyword>
      <keyword>QuadAny</keyword>
      <keyword>QuadAll</keyword>
      <keyword>quad-uniform control flow</keyword>
      <keyword>derivatives in a branch</keyword>
      <keyword>quad_derivatives</keyword>
      <keyword>full_quads</keyword>
      <keyword>2x2 pixels</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupQuadAny</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupQuadAny</refname>
    <refname>subgroupQuadAll</refname>
    <refpurpose>whether a condition is true in any, or all, of the four invocations of a quad</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupQuadAny</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupQuadAll</function></funcdef>
        <paramdef>bool <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>This invocation's vote.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupQuadAny</function> returns true if <parameter>value</parameter> is true in at least
      one active invocation of the quad, and <function>subgroupQuadAll</function> if it is true in all of
      them. A quad is four consecutive lanes of a subgroup, starting at a multiple of four. In a fragment
      shader they are a 2x2 block of pixels.
    </para>
    <para>
      Branch on the outcome to keep a quad together. With <code>layout(quad_derivatives) in;</code>,
      derivatives and <function>texture</function> are then well defined inside the branch, even if other
      quads skip it. In a fragment shader, <code>layout(full_quads) in;</code> makes every quad start with
      four active invocations, adding helpers where needed.
    </para>
    <para>
      A device need not offer them in every stage. Enable <constant>GL_EXT_shader_quad_control</constant> and
      <constant>GL_KHR_shader_subgroup_vote</constant>. Each looks at the quad's four bits of a ballot:
    </para>
    <programlisting><![CDATA[bool subgroupQuadAny(bool value) {
    uint lane = gl_SubgroupInvocationID;
    return bitfieldExtract(subgroupBallot(value)[lane / 32u], int(lane & 28u), 4) != 0u;
}]]></programlisting>
    <programlisting>subgroupQuadAll(value) = !subgroupQuadAny(!value)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Inactive invocations have no vote, and a vote does not bring them back. Call it before the quad
          diverges.
        </para>
      </listitem>
      <listitem>
        <para>
          Without <code>quad_derivatives</code>, a branch that is uniform only within the quad is not enough
          for derivatives.
        </para>
      </listitem>
      <listitem>
        <para>
          After <function>subgroupQuadAny</function>, the branch also runs in invocations whose own
          condition is false. Test it again before you use the result.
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
          <row><entry>subgroupQuadAny</entry>#extin14#</row>
          <row><entry>subgroupQuadAll</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupQuadAny</entry>#extines31#</row>
          <row><entry>subgroupQuadAll</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupAny</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadSwapHorizontal</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdx</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
