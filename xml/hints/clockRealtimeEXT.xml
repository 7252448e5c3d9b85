<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clockRealtimeEXT">
  <info>
    <keywordset>
      <keyword>timer</keyword>
      <keyword>timestamp</keyword>
      <keyword>wall clock</keyword>
      <keyword>profiling</keyword>
      <keyword>timeline</keyword>
      <keyword>globaltimer</keyword>
      <keyword>ReadClock</keyword>
      <keyword>device clock</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>clockRealtimeEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>clockRealtimeEXT</refname>
    <refname>clockRealtime2x32EXT</refname>
    <refpurpose>read a real-time counter that all invocations on the GPU share</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uint64_t <function>clockRealtimeEXT</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>uvec2 <function>clockRealtime2x32EXT</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>clockRealtimeEXT</function> returns a 64-bit real-time counter that is the same clock for
      every invocation on the GPU. Unlike those of <function>clockARB</function>, readings from different
      workgroups can be compared, so they can show when each one ran. The compiler does not move code across
      a reading. <function>clockRealtime2x32EXT</function> returns the same count as two words, the low one
      in <code>.x</code>.
    </para>
    <para>
      <function>clockRealtimeEXT</function> needs an extension for <code>uint64_t</code>, such as
      <constant>GL_ARB_gpu_shader_int64</constant>. Vulkan needs the feature <code>shaderDeviceClock</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The unit is not defined, and neither is the moment of zero. It is not the time of day.</para>
      </listitem>
      <listitem>
        <para>
          The counter wraps at 64 bits, and its low word much sooner. Subtract unsigned readings to get an
          interval.
        </para>
      </listitem>
      <listitem>
        <para>
          Take both words from one call. Between two calls, the low word may carry into the high one.
        </para>
      </listitem>
      <listitem>
        <para>The extensions allow 64-bit integers in ESSL, but glslang 16 refuses their types there.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>clockRealtimeEXT</entry>#extin44#</row>
          <row><entry>clockRealtime2x32EXT</entry>#extin44#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>clockRealtimeEXT</entry>#extines31#</row>
          <row><entry>clockRealtime2x32EXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>clockARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>packUint2x32</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
