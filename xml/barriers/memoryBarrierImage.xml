<?xml version="1.0" encoding="UTF-8"?>
<refentry id="memoryBarrierImage">
  <info>
    <keywordset>
      <keyword>image fence</keyword>
      <keyword>storage image</keyword>
      <keyword>DeviceMemoryBarrier</keyword>
      <keyword>textureBarrier</keyword>
      <keyword>UAV barrier</keyword>
      <keyword>memory ordering</keyword>
      <keyword>read after write</keyword>
      <keyword>coherent</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>memoryBarrierImage</refentrytitle></refmeta>
  <refnamediv>
    <refname>memoryBarrierImage</refname>
    <refpurpose>memory fence for image loads, stores and atomics</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>memoryBarrierImage</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>memoryBarrierImage</function> is a memory fence for storage images: the caller's earlier
      image loads, stores and atomics complete before its later ones. Another invocation (thread) sees the
      stored texels if the image is <code>coherent</code> and its load is known to come afterward. Pair it
      with <function>barrier</function> when one workgroup runs several passes over an image, for example to
      build a few mip levels in one dispatch.
    </para>
    <para>An invocation that only reads back its own stores needs no fence.</para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          It covers image variables only. Reading the same texture through a sampler, with
          <function>texture</function> or <function>texelFetch</function>, may return old texels until the
          API issues a barrier.
        </para>
      </listitem>
      <listitem>
        <para>
          Declare the image <code>coherent</code>, or the fence promises nothing to other invocations.
        </para>
      </listitem>
      <listitem>
        <para>
          It does not put overlapping fragments in order. Blending by load and store in a fragment shader is
          still a race.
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
          <row><entry>memoryBarrierImage</entry>#newin43#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>memoryBarrierImage</entry>#newines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>subgroupMemoryBarrierImage</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory-model</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
