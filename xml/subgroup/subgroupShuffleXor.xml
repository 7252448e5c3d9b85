<?xml version="1.0" encoding="UTF-8"?>
<refentry id="subgroupShuffleXor">
  <info>
    <keywordset>
      <keyword>__shfl_xor_sync</keyword>
      <keyword>simd_shuffle_xor</keyword>
      <keyword>warp shuffle</keyword>
      <keyword>butterfly reduction</keyword>
      <keyword>swap lanes</keyword>
      <keyword>FFT</keyword>
      <keyword>bitonic sort</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>subgroupShuffleXor</refentrytitle></refmeta>
  <refnamediv>
    <refname>subgroupShuffleXor</refname>
    <refpurpose>butterfly shuffle: read the lane whose index is this lane's XOR a mask</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>genType <function>subgroupShuffleXor</function></funcdef>
        <paramdef>genType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>mask</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genIType <function>subgroupShuffleXor</function></funcdef>
        <paramdef>genIType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>mask</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genUType <function>subgroupShuffleXor</function></funcdef>
        <paramdef>genUType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>mask</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genBType <function>subgroupShuffleXor</function></funcdef>
        <paramdef>genBType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>mask</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>genDType <function>subgroupShuffleXor</function></funcdef>
        <paramdef>genDType <parameter>value</parameter></paramdef>
        <paramdef>uint <parameter>mask</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>value</parameter></term>
        <listitem>
          <para>What to give your partner.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>mask</parameter></term>
        <listitem>
          <para>
            The bits in which your partner's lane index differs from yours: 1 pairs neighbors, 2 swaps
            adjacent pairs, and so on.
          </para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>subgroupShuffleXor</function> returns the <parameter>value</parameter> of a partner lane
      (thread), whose index is the caller's with the bits of <parameter>mask</parameter> flipped. With the
      same mask in every lane, it is a true exchange: your partner's partner is you. That is the pattern of
      FFTs and bitonic sorts, and of reductions with an operator of your own. It comes with
      <constant>GL_KHR_shader_subgroup_shuffle</constant>.
    </para>
    <programlisting>subgroupShuffleXor(value, mask) = subgroupShuffle(value, gl_SubgroupInvocationID ^ mask)</programlisting>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Only the partner has to be active. If it is not, the result is undefined, and later rounds of a
          butterfly spread that value to other lanes. Keep idle lanes running with a neutral value.
        </para>
      </listitem>
      <listitem>
        <para>
          Keep <parameter>mask</parameter> below <varname>gl_SubgroupSize</varname>, or the partner does not
          exist.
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
          <row><entry>subgroupShuffleXor</entry>#extin14#</row>
          <row><entry>subgroupShuffleXor(genDType)</entry>#extin40#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>subgroupShuffleXor</entry>#extines31#</row>
          <row><entry>subgroupShuffleXor(genDType)</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>subgroupShuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupQuadSwapHorizontal</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupClusteredAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupRotate</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
