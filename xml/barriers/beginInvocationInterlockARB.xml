<?xml version="1.0" encoding="UTF-8"?>
<refentry id="beginInvocationInterlockARB">
  <info>
    <keywordset>
      <keyword>fragment shader interlock</keyword>
      <keyword>critical section</keyword>
      <keyword>rasterizer ordered view</keyword>
      <keyword>ROV</keyword>
      <keyword>raster order group</keyword>
      <keyword>order-independent transparency</keyword>
      <keyword>OIT</keyword>
      <keyword>programmable blending</keyword>
      <keyword>per-pixel mutex</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>beginInvocationInterlockARB</refentrytitle></refmeta>
  <refnamediv>
    <refname>beginInvocationInterlockARB</refname>
    <refname>endInvocationInterlockARB</refname>
    <refpurpose>a critical section for the fragments that overlap in one pixel</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>beginInvocationInterlockARB</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
    <funcsynopsis>
      <funcprototype>
        <funcdef>void <function>endInvocationInterlockARB</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      <function>beginInvocationInterlockARB</function> and <function>endInvocationInterlockARB</function>
      open and close a critical section in a fragment shader. Of the fragments that overlap in a pixel, only
      one is inside it at a time, so each can read, change and write that pixel's data with no atomics. Use
      it for programmable blending and order-independent transparency. Enable
      <constant>GL_ARB_fragment_shader_interlock</constant>.
    </para>
    <para>A layout qualifier on <code>in</code> picks one of four modes. The first is the default.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Mode</entry><entry>Keeps apart</entry><entry>In the order of</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>pixel_interlock_ordered</code></entry>
            <entry>Fragments of one pixel</entry>
            <entry>Their primitives</entry>
          </row>
          <row>
            <entry><code>pixel_interlock_unordered</code></entry>
            <entry>Fragments of one pixel</entry>
            <entry>Not defined</entry>
          </row>
          <row>
            <entry><code>sample_interlock_ordered</code></entry>
            <entry>Fragments that share a sample</entry>
            <entry>Their primitives</entry>
          </row>
          <row>
            <entry><code>sample_interlock_unordered</code></entry>
            <entry>Fragments that share a sample</entry>
            <entry>Not defined</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>
          Declare the image or buffer <code>coherent</code>. Only then is the next fragment sure to see what
          this one stored.
        </para>
      </listitem>
      <listitem>
        <para>
          Call each once, in this order and directly in <code>main</code>: outside every branch and loop,
          and not after a <code>return</code>. An earlier <code>discard</code> is allowed.
        </para>
      </listitem>
      <listitem>
        <para>
          The lock belongs to the pixel. Memory that other pixels write, such as a global counter, still
          needs atomics.
        </para>
      </listitem>
      <listitem>
        <para>
          With sample shading, the invocations of a single fragment are not kept apart from each other.
        </para>
      </listitem>
      <listitem>
        <para>
          The ordered modes promise no particular order among the triangles of one tessellated patch.
        </para>
      </listitem>
      <listitem>
        <para>
          A fragment that later fails the depth or stencil test has already stored its result. Declare
          <code>layout(early_fragment_tests) in;</code> to keep hidden fragments out.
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
          <row><entry>beginInvocationInterlockARB</entry>#extin42#</row>
          <row><entry>endInvocationInterlockARB</entry>#extin42#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESFUNCTABLEHEADER#</thead>
        <tbody>
          <row><entry>beginInvocationInterlockARB</entry>#neveres#</row>
          <row><entry>endInvocationInterlockARB</entry>#neveres#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageStore</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memoryBarrierImage</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>colorAttachmentReadEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
