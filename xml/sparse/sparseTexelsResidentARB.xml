<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sparseTexelsResidentARB">
  <info>
    <keywordset>
      <keyword>residency</keyword>
      <keyword>CheckAccessFullyMapped</keyword>
      <keyword>sparse texture</keyword>
      <keyword>tiled resources</keyword>
      <keyword>virtual texturing</keyword>
      <keyword>partially resident texture</keyword>
      <keyword>PRT</keyword>
      <keyword>page fault</keyword>
      <keyword>texture streaming</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>sparseTexelsResidentARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>sparseTexelsResidentARB</refname>
    <refpurpose>whether a sparse look-up found all its texels in memory</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>bool <function>sparseTexelsResidentARB</function></funcdef>
        <paramdef>int <parameter>code</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>code</parameter></term>
        <listitem>
          <para>The residency code that a sparse look-up or image load returned.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>sparseTexelsResidentARB</function> returns <code>true</code> if every texel that a look-up
      read was resident, and <code>false</code> if any was not. A sparse texture is divided into pages, and
      only those that the application has committed have memory behind them. On <code>false</code>, a shader
      typically falls back on a coarser level and records the page as wanted.
    </para>
    <para>
      Each of these look-ups returns a code, and writes its usual result to an <code>out</code> parameter:
    </para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>In place of</entry><entry>Call</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><function>texture</function></entry>
            <entry><function>sparseTextureARB</function></entry>
          </row>
          <row>
            <entry><function>textureLod</function></entry>
            <entry><function>sparseTextureLodARB</function></entry>
          </row>
          <row>
            <entry><function>textureGrad</function></entry>
            <entry><function>sparseTextureGradARB</function></entry>
          </row>
          <row>
            <entry><function>textureGather</function></entry>
            <entry><function>sparseTextureGatherARB</function></entry>
          </row>
          <row>
            <entry><function>texelFetch</function></entry>
            <entry><function>sparseTexelFetchARB</function></entry>
          </row>
          <row>
            <entry><function>imageLoad</function></entry>
            <entry><function>sparseImageLoadARB</function></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The code's bits have no stated meaning. Do not compare it with zero or combine two codes. Test
          each, and combine the booleans.
        </para>
      </listitem>
      <listitem>
        <para>
          It does not say which texel was missing, and a miss loads nothing. The application must commit the
          page.
        </para>
      </listitem>
      <listitem>
        <para>In OpenGL, a texel to which the filter gives no weight does not count as read.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTexelsResidentARB</entry>#extin45#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>sparseTexelsResidentARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>sparseTextureARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sparseTextureClampARB</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>textureQueryLod</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
