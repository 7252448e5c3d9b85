<?xml version="1.0" encoding="UTF-8"?>
<refentry id="executeCallableEXT">
  <info>
    <keywordset>
      <keyword>CallShader</keyword> <keyword>callable shader</keyword> <keyword>function pointer</keyword>
      <keyword>indirect call</keyword> <keyword>dynamic dispatch</keyword> <keyword>SBT</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>executeCallableEXT</refentrytitle></refmeta>
  <refnamediv>
    <refname>executeCallableEXT</refname>
    <refname>executeCallableNV</refname>
    <refpurpose>call a callable shader chosen by its index in the shader binding table</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>executeCallableEXT</function></funcdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>const int <parameter>callable</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>executeCallableNV</function></funcdef>
        <paramdef>uint <parameter>sbtRecordIndex</parameter></paramdef>
        <paramdef>const int <parameter>callable</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>sbtRecordIndex</parameter></term>
        <listitem>
          <para>
            Which callable shader of the shader binding table to run. It may be computed at run time.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>callable</parameter></term>
        <listitem>
          <para>
            The <code>location</code> of a <code>callableDataEXT</code> or <code>callableDataInEXT</code>
            variable, as a constant expression.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>executeCallableEXT</function> is an indirect function call: it runs one callable shader and
      waits for it to finish. It returns nothing, and arguments and results both travel in the variable that
      <parameter>callable</parameter> selects.
    </para>
    <para>Use it to pick among materials or kinds of light without compiling them all into one shader.</para>
    <para>
      <function>executeCallableNV</function> is the same under NVIDIA's earlier extension, where the data is
      declared <code>callableDataNV</code> or <code>callableDataInNV</code>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The result is undefined if the callee's <code>callableDataInEXT</code> has another type than the
          caller's variable.
        </para>
      </listitem>
      <listitem>
        <para>
          A callable shader sees neither the ray nor its payload, and cannot call
          <function>traceRayEXT</function>. Put what it needs in the data.
        </para>
      </listitem>
      <listitem>
        <para>The invocation may come back in another subgroup or lane.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>executeCallableEXT</entry>#extin46#</row>
          <row><entry>executeCallableNV</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>executeCallableEXT</entry>#neveres#</row>
          <row><entry>executeCallableNV</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>traceRayEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hitObjectExecuteShaderEXT</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ray-tracing</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
