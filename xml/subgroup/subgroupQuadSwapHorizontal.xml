<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupQuadSwapHorizontal">
  <info>
    <keywordset>
      <keyword>QuadReadAcrossX</keyword>
      <keyword>QuadReadAcrossY</keyword>
      <keyword>QuadReadAcrossDiagonal</keyword>
      <keyword>quadSwapX</keyword>
      <keyword>pixel quad</keyword>
      <keyword>neighboring pixel</keyword>
      <keyword>downsample</keyword>
      <keyword>manual derivative</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupQuadSwapHorizontal</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupQuadSwapHorizontal</refname>
    <refname>subgroupQuadSwapVertical</refname>
    <refname>subgroupQuadSwapDiagonal</refname>
    <refpurpose>exchange values with the horizontal, vertical or diagonal neighbor in a 2x2 quad</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupQuadSwapHorizontal</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupQuadSwapHorizontal</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupQuadSwapHorizontal</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupQuadSwapHorizontal</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupQuadSwapHorizontal</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupQuadSwapVertical</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupQuadSwapVertical</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupQuadSwapVertical</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupQuadSwapVertical</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupQuadSwapVertical</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genType <function>subgroupQuadSwapDiagonal</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupQuadSwapDiagonal</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupQuadSwapDiagonal</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupQuadSwapDiagonal</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupQuadSwapDiagonal</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What this lane hands to its neighbor.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupQuadSwapHorizontal</function> returns the <parameter>value</parameter> of the other
      lane (thread) in the same row of the caller's quad. The vertical form reads the one in the same
      column, and the diagonal form the one in the opposite corner. Between them, these three functions of
      <constant>GL_KHR_shader_subgroup_quad</constant> give a pixel the values of the other three in its 2
      by 2 block. Use them to downsample, to denoise, or to take derivatives of integers. Outside fragment
      shaders, the block is four consecutive lanes, starting at a multiple of four.
    </para>
    <programlisting>subgroupQuadSwapHorizontal(value) = subgroupShuffleXor(value, 1u)
subgroupQuadSwapVertical(value) = subgroupShuffleXor(value, 2u)
subgroupQuadSwapDiagonal(value) = subgroupShuffleXor(value, 3u)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The horizontal neighbor is on the right for half the pixels and on the left for the others, so a
          plain difference alternates in sign.
        </para>
      </listitem>
      <listitem>
        <para>
          Quads do not overlap. A blur made from them is blocky, because it never sees past its own quad.
        </para>
      </listitem>
      <listitem>
        <para>If the neighbor has taken another branch or been discarded, its value is not defined.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#FUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupQuadSwapHorizontal</entry>#extin14#</row>
          <row><entry>subgroupQuadSwapVertical</entry>#extin14#</row>
          <row><entry>subgroupQuadSwapDiagonal</entry>#extin14#</row>
          <row><entry>subgroupQuadSwapHorizontal(genDType), subgroupQuadSwapVertical(genDType), subgroupQuadSwapDiagonal(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupQuadSwapHorizontal</entry>#extines31#</row>
          <row><entry>subgroupQuadSwapVertical</entry>#extines31#</row>
          <row><entry>subgroupQuadSwapDiagonal</entry>#extines31#</row>
          <row><entry>subgroupQuadSwapHorizontal(genDType), subgroupQuadSwapVertical(genDType), subgroupQuadSwapDiagonal(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupQuadBroadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupShuffleXor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dFdxFine</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupClusteredAdd</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
