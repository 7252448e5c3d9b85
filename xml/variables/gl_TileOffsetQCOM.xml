<?xml version="1.0" encoding="UTF-8"?>
<refentry id="gl_TileOffsetQCOM">
  <info>
    <keywordset>
      <keyword>tile shading</keyword>
      <keyword>tile memory</keyword>
      <keyword>Adreno</keyword>
      <keyword>TBDR</keyword>
      <keyword>apron</keyword>
      <keyword>tile_attachmentQCOM</keyword>
    </keywordset>
  </info>
  <refmeta><refentrytitle>gl_TileOffsetQCOM</refentrytitle></refmeta>
  <refnamediv>
    <refname>gl_TileOffsetQCOM</refname>
    <refname>gl_TileDimensionQCOM</refname>
    <refname>gl_TileApronSizeQCOM</refname>
    <refpurpose>where the tile that is being rendered lies, its size, and the border around it</refpurpose>
  </refnamediv>
  <refsynopsisdiv><title>Declaration</title>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec2</type> <varname>gl_TileOffsetQCOM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec3</type> <varname>gl_TileDimensionQCOM</varname>
    </fieldsynopsis>
    <fieldsynopsis>
      <modifier>in</modifier> <type>uvec2</type> <varname>gl_TileApronSizeQCOM</varname>
    </fieldsynopsis>
  </refsynopsisdiv>
  <refsect1 id="description"><title>Description</title>
    <para>
      A tiling GPU renders a frame one tile at a time in fast memory, and tile shading lets a shader work on a
      tile while it is there. <varname>gl_TileOffsetQCOM</varname> is the tile's top left pixel in the
      framebuffer. <varname>gl_TileDimensionQCOM</varname> is its width and height in pixels, and its number
      of layers.
    </para>
    <para>
      <varname>gl_TileApronSizeQCOM</varname> is the width, in x and in y, of the apron: a border of pixels
      around the tile that a shader may also read, as a filter needs to.
    </para>
  </refsect1>
  <refsect1 id="traps"><title>Traps</title>
    <itemizedlist>
      <listitem>
        <para>Every tile reports the same size, even one that hangs over the edge of the framebuffer.</para>
      </listitem>
      <listitem>
        <para>
          Images with <code>layout(tile_attachmentQCOM)</code> still take coordinates in the framebuffer, not
          in the tile.
        </para>
      </listitem>
      <listitem>
        <para>
          The shader must run in a render pass that enables tile shading, and a compute shader only while
          per-tile execution is on. Without that, the offset is zero.
        </para>
      </listitem>
      <listitem>
        <para>
          glslang 16 writes an invalid module for a shader that reads these and has none of the extension's
          layouts.
        </para>
      </listitem>
    </itemizedlist>
  </refsect1>
  <$examples>
  <refsect1 id="versions"><title>Version Support</title>
    <informaltable>
      #VARTABLECOLS#
        <thead>#VARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TileOffsetQCOM</entry>#extin46#</row>
          <row><entry>gl_TileDimensionQCOM</entry>#extin46#</row>
          <row><entry>gl_TileApronSizeQCOM</entry>#extin46#</row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      #ESVARTABLECOLS#
        <thead>#ESVARTABLEHEADER#</thead>
        <tbody>
          <row><entry>gl_TileOffsetQCOM</entry>#extines31#</row>
          <row><entry>gl_TileDimensionQCOM</entry>#extines31#</row>
          <row><entry>gl_TileApronSizeQCOM</entry>#extines31#</row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para>
      <citerefentry><refentrytitle>imageLoad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>gl_FragCoord</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>colorAttachmentReadEXT</refentrytitle></citerefentry>
    </para>
  </refsect1>
</refentry>
