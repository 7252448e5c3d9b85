<?xml version="1.0" encoding="UTF-8"?>
<refentry id="textureBlockMatchSADQCOM">
  <info>
    <keywordset>
      <keyword>motion estimation</keyword>
      <keyword>optical flow</keyword>
      <keyword>template matching</keyword>
      <keyword>sum of absolute differences</keyword>
      <keyword>sum of squared differences</keyword>
      <keyword>Adreno</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>textureBlockMatchSADQCOM</refentrytitle></refmeta>
  <refnamediv>
    <refname>textureBlockMatchSADQCOM</refname>
    <refname>textureBlockMatchSSDQCOM</refname>
    <refname>textureBlockMatchWindowSADQCOM</refname>
    <refname>textureBlockMatchWindowSSDQCOM</refname>
    <refname>textureBlockMatchGatherSADQCOM</refname>
    <refname>textureBlockMatchGatherSSDQCOM</refname>
    <refpurpose>how much a block of one texture differs from a block of another</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBlockMatchSADQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>target</parameter></paramdef>
        <paramdef>uvec2 <parameter>targetCoord</parameter></paramdef>
        <paramdef>sampler2D <parameter>reference</parameter></paramdef>
        <paramdef>uvec2 <parameter>refCoord</parameter></paramdef>
        <paramdef>uvec2 <parameter>blockSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBlockMatchSSDQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>target</parameter></paramdef>
        <paramdef>uvec2 <parameter>targetCoord</parameter></paramdef>
        <paramdef>sampler2D <parameter>reference</parameter></paramdef>
        <paramdef>uvec2 <parameter>refCoord</parameter></paramdef>
        <paramdef>uvec2 <parameter>blockSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBlockMatchWindowSADQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>target</parameter></paramdef>
        <paramdef>uvec2 <parameter>targetCoord</parameter></paramdef>
        <paramdef>sampler2D <parameter>reference</parameter></paramdef>
        <paramdef>uvec2 <parameter>refCoord</parameter></paramdef>
        <paramdef>uvec2 <parameter>blockSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBlockMatchWindowSSDQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>target</parameter></paramdef>
        <paramdef>uvec2 <parameter>targetCoord</parameter></paramdef>
        <paramdef>sampler2D <parameter>reference</parameter></paramdef>
        <paramdef>uvec2 <parameter>refCoord</parameter></paramdef>
        <paramdef>uvec2 <parameter>blockSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBlockMatchGatherSADQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>target</parameter></paramdef>
        <paramdef>uvec2 <parameter>targetCoord</parameter></paramdef>
        <paramdef>sampler2D <parameter>reference</parameter></paramdef>
        <paramdef>uvec2 <parameter>refCoord</parameter></paramdef>
        <paramdef>uvec2 <parameter>blockSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>vec4 <function>textureBlockMatchGatherSSDQCOM</function></funcdef>
        <paramdef>sampler2D <parameter>target</parameter></paramdef>
        <paramdef>uvec2 <parameter>targetCoord</parameter></paramdef>
        <paramdef>sampler2D <parameter>reference</parameter></paramdef>
        <paramdef>uvec2 <parameter>refCoord</parameter></paramdef>
        <paramdef>uvec2 <parameter>blockSize</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>target</parameter></term>
        <listitem>
          <para>The texture to search.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>targetCoord</parameter></term>
        <listitem>
          <para>The corner of its block with the lowest coordinates, in texels.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>reference</parameter></term>
        <listitem>
          <para>
            The texture that has the block to look for. Pass the block that stays the same between calls here.
          </para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>refCoord</parameter></term>
        <listitem>
          <para>The corner of that block.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>blockSize</parameter></term>
        <listitem>
          <para>The width and height of both blocks, in texels.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>
      These compare two blocks texel by texel, and add up the differences: their sizes in the <code>SAD</code>
      forms, and their squares in the <code>SSD</code> forms. Zero is a perfect match. The plain forms return
      a sum for each component.
    </para>
    <para>
      The <code>Window</code> forms try the target block at every place in a window that starts at
      <parameter>targetCoord</parameter>. They return the least or the greatest sum in <code>x</code>, and its
      place within the window in <code>y</code> and <code>z</code>. The window's size, and which of the two is
      wanted, are set on the sampler.
    </para>
    <para>
      The <code>Gather</code> forms try four places in a row, from <parameter>targetCoord</parameter> towards
      greater x, and return their sums in that order.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          The <code>Window</code> and <code>Gather</code> forms work only on formats with one component.
        </para>
      </listitem>
      <listitem>
        <para>
          The shader may use the samplers that it passes as <parameter>target</parameter> and
          <parameter>reference</parameter> for nothing else.
        </para>
      </listitem>
      <listitem>
        <para>
          The images must be created for block matching. Both need the same kind of sampler: one for image
          processing, with unnormalized coordinates. The device limits the size of a block.
        </para>
      </listitem>
      <listitem>
        <para>
          The target block may hang over the edge of its texture, but the reference block may not, unless
          <code>blockMatchExtendedClampToEdge</code> is enabled.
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
          <row><entry>textureBlockMatchSADQCOM</entry>#extin14#</row>
          <row><entry>textureBlockMatchSSDQCOM</entry>#extin14#</row>
          <row><entry>textureBlockMatchWindowSADQCOM</entry>#extin14#</row>
          <row><entry>textureBlockMatchWindowSSDQCOM</entry>#extin14#</row>
          <row><entry>textureBlockMatchGatherSADQCOM</entry>#extin14#</row>
          <row><entry>textureBlockMatchGatherSSDQCOM</entry>#extin14#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>textureBlockMatchSADQCOM</entry>#extines31#</row>
          <row><entry>textureBlockMatchSSDQCOM</entry>#extines31#</row>
          <row><entry>textureBlockMatchWindowSADQCOM</entry>#extines31#</row>
          <row><entry>textureBlockMatchWindowSSDQCOM</entry>#extines31#</row>
          <row><entry>textureBlockMatchGatherSADQCOM</entry>#extines31#</row>
          <row><entry>textureBlockMatchGatherSSDQCOM</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>textureWeightedQCOM</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>texelFetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>absoluteDifference</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
