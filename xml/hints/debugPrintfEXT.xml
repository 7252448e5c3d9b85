<?xml version="1.0" encoding="UTF-8"?>
<refentry id="debugPrintfEXT">
  <info>
    <keywordset>
      <keyword>printf</keyword>
      <keyword>print</keyword>
      <keyword>log</keyword>
      <keyword>debug output</keyword>
      <keyword>trace</keyword>
      <keyword>validation layers</keyword>
      <keyword>format string</keyword>
      <keyword>console</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>debugPrintfEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>debugPrintfEXT</refname>
    <refpurpose>print formatted values from a shader to Vulkan's debug log</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>debugPrintfEXT</function></funcdef>
        <paramdef>string <parameter>format</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>format</parameter></term>
        <listitem>
          <para>A string literal, with a specifier for each argument that follows.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>debugPrintfEXT</function> writes a message in the manner of C's <code>printf</code>, and
      returns nothing. Every implementation has <code>%d</code> and <code>%i</code> for an <code>int</code>,
      <code>%u</code> for a <code>uint</code>, and <code>%f</code> for a <code>float</code>. Vulkan's
      validation layers have more, such as <code>%x</code> for hexadecimal and <code>%v3f</code> for a
      <code>vec3</code>.
    </para>
    <para>
      <constant>GL_EXT_debug_printf</constant> also brings string literals, with C's backslash escapes.
      <code>refgen run</code> prints the messages too.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Something must collect the messages. Turn on debug printf in the validation layers, as with the
          environment variable <code>VK_LAYER_PRINTF_ENABLE=1</code>, or capture the frame in RenderDoc.
        </para>
      </listitem>
      <listitem>
        <para>
          Every invocation that reaches the call prints, and the layers drop what does not fit in their
          buffer. Guard it with a test for one pixel or one index.
        </para>
      </listitem>
      <listitem>
        <para>
          Arguments are not converted: an <code>int</code> for <code>%f</code> is a mistake. Too few
          arguments are undefined behavior, and extra ones are ignored.
        </para>
      </listitem>
      <listitem>
        <para>There is no string type, so the format cannot be a variable.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>debugPrintfEXT</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>debugPrintfEXT</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>assumeEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>isnan</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
