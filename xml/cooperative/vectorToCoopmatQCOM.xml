<?xml version="1.0" encoding="UTF-8"?>
<refentry id="vectorToCoopmatQCOM">
  <info>
    <keywordset>
      <keyword>matrix row per lane</keyword>
      <keyword>convolution</keyword>
      <keyword>im2col</keyword>
      <keyword>Adreno</keyword>
      <keyword>array bit cast</keyword>
      <keyword>array slice</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>vectorToCoopmatQCOM</refentrytitle></refmeta>
  <refnamediv>
    <refname>vectorToCoopmatQCOM</refname>
    <refname>coopmatToVectorQCOM</refname>
    <refname>bitcastQCOM</refname>
    <refname>extractSubArrayQCOM</refname>
    <refpurpose>move data between a cooperative matrix and an array in each lane, and reshape such arrays</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>vectorToCoopmatQCOM</function></funcdef>
        <paramdef>anyType[] <parameter>vec</parameter></paramdef>
        <paramdef>out coopmat <parameter>m</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>coopmatToVectorQCOM</function></funcdef>
        <paramdef>coopmat <parameter>m</parameter></paramdef>
        <paramdef>out anyType[] <parameter>vec</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>bitcastQCOM</function></funcdef>
        <paramdef>anyType[] <parameter>source</parameter></paramdef>
        <paramdef>out anyType[] <parameter>result</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>extractSubArrayQCOM</function></funcdef>
        <paramdef>anyType[] <parameter>source</parameter></paramdef>
        <paramdef>uint <parameter>start</parameter></paramdef>
        <paramdef>out anyType[] <parameter>result</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>vec</parameter></term>
        <listitem>
          <para>
            This lane's row or column. Its elements have the matrix's type, or are <code>uint</code> with the
            same bits packed in.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>m</parameter></term>
        <listitem>
          <para>A cooperative matrix whose scope is the subgroup.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>source</parameter></term>
        <listitem>
          <para>
            An array of <code>int</code>, <code>uint</code>, <code>float</code> or <code>float16_t</code>. For
            <function>extractSubArrayQCOM</function>, <parameter>result</parameter> has the same type of
            element.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>start</parameter></term>
        <listitem>
          <para>The index of the first element to copy.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>result</parameter></term>
        <listitem>
          <para>Receives the bits, or the elements.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>vectorToCoopmatQCOM</function> builds a matrix from the arrays of a subgroup's lanes, with no
      shared memory between. Lane <code>i</code> gives row <code>i</code> of an A matrix or an accumulator,
      and column <code>i</code> of a B matrix. Lanes past the last are ignored.
      <function>coopmatToVectorQCOM</function> hands the rows or columns back in the same way.
    </para>
    <para>
      The other two work within one invocation. <function>bitcastQCOM</function> copies the bits of an array
      into one of another type and the same size in bytes. <function>extractSubArrayQCOM</function> fills
      <parameter>result</parameter> from <parameter>source</parameter>, beginning at
      <parameter>start</parameter>.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          A row of an A matrix, and a column of a B matrix, must be 32 bytes long: 8 floats, 16 half floats or
          32 bytes.
        </para>
      </listitem>
      <listitem>
        <para>
          An accumulator has as many columns as the subgroup has lanes, or a half or a quarter as many.
        </para>
      </listitem>
      <listitem>
        <para>
          The matrix may have no more rows, or columns if it is a B matrix, than the subgroup has lanes. A
          lane that has none gets an undefined array.
        </para>
      </listitem>
      <listitem>
        <para>It is undefined to extract past the end of <parameter>source</parameter>.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>vectorToCoopmatQCOM</entry>#extin46#</row>
          <row><entry>coopmatToVectorQCOM</entry>#extin46#</row>
          <row><entry>bitcastQCOM</entry>#extin46#</row>
          <row><entry>extractSubArrayQCOM</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>vectorToCoopmatQCOM</entry>#extines32#</row>
          <row><entry>coopmatToVectorQCOM</entry>#extines32#</row>
          <row><entry>bitcastQCOM</entry>#extines31#</row>
          <row><entry>extractSubArrayQCOM</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>coopMatLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>coopMatMulAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cooperative-matrix-uses</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
