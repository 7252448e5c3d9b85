<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clockARB">
  <info>
    <keywordset>
      <keyword>timer</keyword>
      <keyword>cycle counter</keyword>
      <keyword>profiling</keyword>
      <keyword>timestamp</keyword>
      <keyword>clock64</keyword>
      <keyword>ReadClock</keyword>
      <keyword>heat map</keyword>
      <keyword>benchmark</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>clockARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>clockARB</refname>
    <refname>clock2x32ARB</refname>
    <refname>timeAMD</refname>
    <refpurpose>read the shader processor's counter, to time code within one invocation</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint64_t <function>clockARB</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>clock2x32ARB</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint64_t <function>timeAMD</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>clockARB</function> returns a 64-bit counter that rises as the shader processor runs. The
      difference between two readings in one invocation measures the code between them, and the compiler
      does not move code across a reading. <function>clock2x32ARB</function> returns the same count as two
      words, the low one in <code>.x</code>.
    </para>
    <para>
      <function>clockARB</function> needs an extension for <code>uint64_t</code>, such as
      <constant>GL_ARB_gpu_shader_int64</constant>. Vulkan needs the feature <code>shaderSubgroupClock</code>.
    </para>
    <para>
      <function>timeAMD</function> is AMD's older form of <function>clockARB</function>. It too counts in no
      fixed unit, and is not comparable between stages.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The unit is not defined, and need not be constant. Compare costs, and do not convert them to
          seconds.
        </para>
      </listitem>
      <listitem>
        <para>
          Readings from different subgroups or stages need not agree. For a common clock, use
          <function>clockRealtimeEXT</function>.
        </para>
      </listitem>
      <listitem>
        <para>
          The counter wraps. Subtract unsigned readings, which is right across one wrap, and do not compare
          them.
        </para>
      </listitem>
      <listitem>
        <para>The time can include other work that the processor ran meanwhile.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>clockARB</entry>#extin45#</row>
          <row><entry>clock2x32ARB</entry>#extin45#</row>
          <row><entry>timeAMD</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>clockARB</entry>#neveres#</row>
          <row><entry>clock2x32ARB</entry>#neveres#</row>
          <row><entry>timeAMD</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>clockRealtimeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUint2x32</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>usubBorrow</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
