<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic-counter-limits">
  <info>
    <keywordset>
      <keyword>max atomic counters</keyword>
      <keyword>atomic_uint</keyword>
      <keyword>counter buffer size</keyword>
      <keyword>counter bindings</keyword>
      <keyword>implementation limits</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>Atomic counter limits</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_MaxAtomicCounterBindings</refname>
    <refname>gl_MaxAtomicCounterBufferSize</refname>
    <refname>gl_MaxComputeAtomicCounters</refname>
    <refname>gl_MaxFragmentAtomicCounters</refname>
    <refname>gl_MaxVertexAtomicCounters</refname>
    <refname>gl_MaxTessControlAtomicCounters</refname>
    <refname>gl_MaxTessEvaluationAtomicCounters</refname>
    <refname>gl_MaxGeometryAtomicCounters</refname>
    <refname>gl_MaxCombinedAtomicCounters</refname>
    <refname>gl_MaxComputeAtomicCounterBuffers</refname>
    <refname>gl_MaxFragmentAtomicCounterBuffers</refname>
    <refname>gl_MaxVertexAtomicCounterBuffers</refname>
    <refname>gl_MaxTessControlAtomicCounterBuffers</refname>
    <refname>gl_MaxTessEvaluationAtomicCounterBuffers</refname>
    <refname>gl_MaxGeometryAtomicCounterBuffers</refname>
    <refname>gl_MaxCombinedAtomicCounterBuffers</refname>
    <refpurpose>the maximum numbers of atomic counters and counter buffers in each stage</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxAtomicCounterBindings</varname> <initializer>1</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxAtomicCounterBufferSize</varname> <initializer>32</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxComputeAtomicCounters</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentAtomicCounters</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexAtomicCounters</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlAtomicCounters</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationAtomicCounters</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryAtomicCounters</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedAtomicCounters</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxComputeAtomicCounterBuffers</varname> <initializer>8</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxFragmentAtomicCounterBuffers</varname> <initializer>1</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxVertexAtomicCounterBuffers</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessControlAtomicCounterBuffers</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxTessEvaluationAtomicCounterBuffers</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxGeometryAtomicCounterBuffers</varname> <initializer>0</initializer>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>const</modifier> <type>int</type> <varname>gl_MaxCombinedAtomicCounterBuffers</varname> <initializer>1</initializer>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      These constants hold the maximum numbers of atomic counters (<code>atomic_uint</code> uniforms) and of
      the buffers behind them. They do not restrict <function>atomicAdd</function> and its relatives, which
      work on integers in a storage buffer (SSBO) or in shared memory. GLSL 4.60 and ESSL 3.20 promise very
      little: one buffer of eight counters, for fragment and compute shaders.
    </para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row><entry>Constant</entry><entry>Limits</entry><entry>GLSL, at least {catalog:glsl-minimum}</entry><entry>ESSL, at least {catalog:essl-minimum}</entry></row>
        </thead>
        <tbody>
          <row><entry><varname>gl_MaxAtomicCounterBindings</varname></entry><entry>Binding points for counter buffers</entry></row>
          <row><entry><varname>gl_MaxAtomicCounterBufferSize</varname></entry><entry>Bytes in one buffer, at four for each counter</entry></row>
          <row><entry><varname>gl_MaxComputeAtomicCounters</varname></entry><entry>Counters in a compute shader</entry></row>
          <row><entry><varname>gl_MaxFragmentAtomicCounters</varname></entry><entry>Counters in the fragment shader</entry></row>
          <row><entry><varname>gl_MaxVertexAtomicCounters</varname></entry><entry>Counters in the vertex shader</entry></row>
          <row><entry><varname>gl_MaxTessControlAtomicCounters</varname></entry><entry>Counters in the tessellation control shader</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationAtomicCounters</varname></entry><entry>Counters in the tessellation evaluation shader</entry></row>
          <row><entry><varname>gl_MaxGeometryAtomicCounters</varname></entry><entry>Counters in the geometry shader</entry></row>
          <row><entry><varname>gl_MaxCombinedAtomicCounters</varname></entry><entry>Counters in all stages together</entry></row>
          <row><entry><varname>gl_MaxComputeAtomicCounterBuffers</varname></entry><entry>Buffers in a compute shader</entry></row>
          <row><entry><varname>gl_MaxFragmentAtomicCounterBuffers</varname></entry><entry>Buffers in the fragment shader</entry></row>
          <row><entry><varname>gl_MaxVertexAtomicCounterBuffers</varname></entry><entry>Buffers in the vertex shader</entry></row>
          <row><entry><varname>gl_MaxTessControlAtomicCounterBuffers</varname></entry><entry>Buffers in the tessellation control shader</entry></row>
          <row><entry><varname>gl_MaxTessEvaluationAtomicCounterBuffers</varname></entry><entry>Buffers in the tessellation evaluation shader</entry></row>
          <row><entry><varname>gl_MaxGeometryAtomicCounterBuffers</varname></entry><entry>Buffers in the geometry shader</entry></row>
          <row><entry><varname>gl_MaxCombinedAtomicCounterBuffers</varname></entry><entry>Buffers in all stages together</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Only binding 0 is certain to exist. Tell counters apart by their <code>offset</code>.</para>
      </listitem>
      <listitem>
        <para>
          Vulkan has no atomic counters at all. A storage buffer serves there, and for anything the size of
          a histogram.
        </para>
      </listitem>
      <listitem>
        <para>OpenGL ES 3.1 promises counters to compute shaders alone.</para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxAtomicCounterBindings</entry>#newin42#</row>
          <row><entry>gl_MaxAtomicCounterBufferSize</entry>#newin42#</row>
          <row><entry>gl_MaxComputeAtomicCounters</entry>#newin43#</row>
          <row><entry>gl_MaxFragmentAtomicCounters</entry>#newin42#</row>
          <row><entry>gl_MaxVertexAtomicCounters</entry>#newin42#</row>
          <row><entry>gl_MaxTessControlAtomicCounters</entry>#newin42#</row>
          <row><entry>gl_MaxTessEvaluationAtomicCounters</entry>#newin42#</row>
          <row><entry>gl_MaxGeometryAtomicCounters</entry>#newin42#</row>
          <row><entry>gl_MaxCombinedAtomicCounters</entry>#newin42#</row>
          <row><entry>gl_MaxComputeAtomicCounterBuffers</entry>#newin43#</row>
          <row><entry>gl_MaxFragmentAtomicCounterBuffers</entry>#newin42#</row>
          <row><entry>gl_MaxVertexAtomicCounterBuffers</entry>#newin42#</row>
          <row><entry>gl_MaxTessControlAtomicCounterBuffers</entry>#newin42#</row>
          <row><entry>gl_MaxTessEvaluationAtomicCounterBuffers</entry>#newin42#</row>
          <row><entry>gl_MaxGeometryAtomicCounterBuffers</entry>#newin42#</row>
          <row><entry>gl_MaxCombinedAtomicCounterBuffers</entry>#newin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_MaxAtomicCounterBindings</entry>#newines31#</row>
          <row><entry>gl_MaxAtomicCounterBufferSize</entry>#newines31#</row>
          <row><entry>gl_MaxComputeAtomicCounters</entry>#newines31#</row>
          <row><entry>gl_MaxFragmentAtomicCounters</entry>#newines31#</row>
          <row><entry>gl_MaxVertexAtomicCounters</entry>#newines31#</row>
          <row><entry>gl_MaxTessControlAtomicCounters</entry>#newines32#</row>
          <row><entry>gl_MaxTessEvaluationAtomicCounters</entry>#newines32#</row>
          <row><entry>gl_MaxGeometryAtomicCounters</entry>#extines31newines32#</row>
          <row><entry>gl_MaxCombinedAtomicCounters</entry>#newines31#</row>
          <row><entry>gl_MaxComputeAtomicCounterBuffers</entry>#newines31#</row>
          <row><entry>gl_MaxFragmentAtomicCounterBuffers</entry>#newines31#</row>
          <row><entry>gl_MaxVertexAtomicCounterBuffers</entry>#newines31#</row>
          <row><entry>gl_MaxTessControlAtomicCounterBuffers</entry>#newines32#</row>
          <row><entry>gl_MaxTessEvaluationAtomicCounterBuffers</entry>#newines32#</row>
          <row><entry>gl_MaxGeometryAtomicCounterBuffers</entry>#extines31newines32#</row>
          <row><entry>gl_MaxCombinedAtomicCounterBuffers</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>atomicCounterIncrement</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicCounter</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomicAdd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>image-limits</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
