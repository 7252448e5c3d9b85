<?xml version="1.0" encoding="UTF-8"?>
<refentry id="abortEXT">
  <info>
    <keywordset>
      <keyword>assert</keyword>
      <keyword>panic</keyword>
      <keyword>trap</keyword>
      <keyword>crash report</keyword>
      <keyword>device lost</keyword>
      <keyword>fatal error</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>abortEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>abortEXT</refname>
    <refpurpose>stop the device on a fatal error, and leave a message for the application</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>abortEXT</function></funcdef>
        <paramdef>string <parameter>message</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>message</parameter></term>
        <listitem>
          <para>
            A string literal. It may have specifiers such as <code>%d</code>, <code>%u</code> and
            <code>%f</code>, for the arguments that follow.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>abortEXT</function> ends the invocation at once, and the device's other invocations soon
      after. The application finds the device lost, and can fetch the message with its fault report. Use it
      for an assertion that stays in a shipped shader: unlike <function>debugPrintfEXT</function>, it needs no
      validation layer.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>The device is lost for good, with all its work.</para>
      </listitem>
      <listitem>
        <para>
          Vulkan does not format the message. The application gets the string and the arguments as they are,
          packed by the scalar layout, in <code>VkDeviceFaultShaderAbortMessageInfoKHR</code>.
        </para>
      </listitem>
      <listitem>
        <para>
          If many invocations fail together, there may be many messages. Let one speak for the rest, with
          <function>subgroupElect</function> or an atomic.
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
          <row><entry>abortEXT</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>abortEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>debugPrintfEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>assumeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>terminateInvocation</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
