"""A library's code as part of a shader: for a browser, and for functions that need the shader around them."""

from collections.abc import Iterable, Mapping, Sequence

from refgen.glsl.library.chunks import Chunk, split
from refgen.glsl.library.linking import merged
from refgen.glsl.library.units import Definition
from refgen.glsl.syntax.tokens import Token


def code_around(
    shader: Sequence[Token], names: Iterable[str], definitions: Mapping[str, Sequence[Definition]]
) -> tuple[str, str]:
    """What goes before a shader and what goes after it, so that it can use these names by itself.

    The bodies of functions come last, since they may read uniforms that the shader declares.
    """
    chunks: list[Chunk] = []
    for name in names:
        for definition in definitions.get(name, ()):
            named = [chunk for chunk in definition.code.chunks if chunk.names]
            chunks = merged(chunks, named, name, before=None)
    own = [Chunk.of(tokens, "", 0) for tokens in split(shader)]
    declared = {(name, chunk.signature) for chunk in own if chunk.kind != "prototype" for name in chunk.names}
    before: dict[str, None] = {}
    after = []
    for chunk in chunks:
        if any((name, chunk.signature) in declared for name in chunk.names) and chunk.kind != "prototype":
            continue
        before[chunk.prototype if chunk.kind == "function" else chunk.code] = None
        if chunk.kind == "function":
            after.append(chunk.code)
    return "\n".join(before), "\n".join(after)
