<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_DeviceIndex">
  <info>
    <keywordset>
      <keyword>multi-GPU</keyword>
      <keyword>device group</keyword>
      <keyword>device mask</keyword>
      <keyword>linked adapters</keyword>
      <keyword>SLI</keyword>
      <keyword>split-frame rendering</keyword>
      <keyword>GPU index</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_DeviceIndex</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_DeviceIndex</refname>
    <refpurpose>the index, within a Vulkan device group, of the GPU that runs the shader</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>int</type> <varname>gl_DeviceIndex</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <varname>gl_DeviceIndex</varname> holds the index of the physical device that runs this invocation,
      counted from zero within its device group. Vulkan can send one command to several linked GPUs, and this
      lets each take a different share of the work.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It is 0 when the logical device has only one GPU. It is not the GPU's place in the list of all
          that the machine has.
        </para>
      </listitem>
      <listitem>
        <para>No built-in gives the number of devices. Pass it in.</para>
      </listitem>
      <listitem>
        <para>
          Each GPU may have its own copy of a buffer. The application must bring the parts together.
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
          <row><entry>gl_DeviceIndex</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_DeviceIndex</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>gl_ViewIndex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_GlobalInvocationID</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
