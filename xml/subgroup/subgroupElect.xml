<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupElect">
  <info>
    <keywordset>
      <keyword>WaveIsFirstLane</keyword>
      <keyword>simd_is_first</keyword>
      <keyword>leader thread</keyword>
      <keyword>first lane</keyword>
      <keyword>once per warp</keyword>
      <keyword>once per wave</keyword>
      <keyword>single thread</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupElect</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupElect</refname>
    <refpurpose>true in exactly one lane of the subgroup: the first active one</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>subgroupElect</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupElect</function> returns true in the active lane (thread) with the lowest index, and
      false in the rest of the subgroup. Use it for whatever should happen once for the subgroup, typically
      a single atomic or store after a reduction. <function>subgroupBroadcastFirst</function> reads from the
      same lane, so it can share the outcome. The extension is
      <constant>GL_KHR_shader_subgroup_basic</constant>.
    </para>
    <programlisting>subgroupElect() = gl_SubgroupInvocationID == subgroupBallotFindLSB(subgroupBallot(true))</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Do the reduction before the <code>if</code>. Inside it only one lane is active, and a sum there is
          just that lane's value.
        </para>
      </listitem>
      <listitem>
        <para>Each side of a divergent branch elects a lane of its own.</para>
      </listitem>
      <listitem>
        <para>
          In a fragment shader the winner may be a helper, whose stores are dropped. Hold the election
          inside <code>if (!gl_HelperInvocation)</code>.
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
          <row><entry>subgroupElect</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupElect</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupBroadcastFirst</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_HelperInvocation</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroups</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
