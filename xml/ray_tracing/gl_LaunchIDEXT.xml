<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_LaunchIDEXT">
  <info>
    <keywordset>
      <keyword>DispatchRaysIndex</keyword> <keyword>DispatchRaysDimensions</keyword>
      <keyword>pixel coordinate</keyword> <keyword>thread ID</keyword> <keyword>vkCmdTraceRaysKHR</keyword>
      <keyword>resolution</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_LaunchIDEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_LaunchIDEXT</refname>
    <refname>gl_LaunchSizeEXT</refname>
    <refname>gl_LaunchIDNV</refname>
    <refname>gl_LaunchSizeNV</refname>
    <refpurpose>the index of this invocation in a ray tracing launch, and the launch's size</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_LaunchIDEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_LaunchSizeEXT</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_LaunchIDNV</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_LaunchSizeNV</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_LaunchSizeEXT</varname> holds the width, height and depth that the application gave to
      <code>vkCmdTraceRaysKHR</code>. The ray generation shader runs once for each cell of that grid, and
      <varname>gl_LaunchIDEXT</varname> holds the cell's index, counted from zero. Usually a cell is a pixel.
    </para>
    <para>
      A shader that runs on behalf of a ray generation invocation sees that invocation's index, however deep
      the recursion.
    </para>
    <para>
      <varname>gl_LaunchIDNV</varname> and <varname>gl_LaunchSizeNV</varname> are the same under NVIDIA's
      earlier extension, for <code>vkCmdTraceRaysNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Both are unsigned integers. Convert them to floats before you divide, and add 0.5 to aim at the
          middle of the pixel.
        </para>
      </listitem>
      <listitem>
        <para>
          The index does not identify a ray: all the rays of one invocation share it. A random seed needs the
          bounce and the frame too.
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
          <row><entry>gl_LaunchIDEXT</entry>#extin46#</row>
          <row><entry>gl_LaunchSizeEXT</entry>#extin46#</row>
          <row><entry>gl_LaunchIDNV</entry>#extin46#</row>
          <row><entry>gl_LaunchSizeNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_LaunchIDEXT</entry>#neveres#</row>
          <row><entry>gl_LaunchSizeEXT</entry>#neveres#</row>
          <row><entry>gl_LaunchIDNV</entry>#neveres#</row>
          <row><entry>gl_LaunchSizeNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_GlobalInvocationID</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
