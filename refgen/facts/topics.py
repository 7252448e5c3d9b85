"""The guide that explains a keyword or a type."""

from collections.abc import Iterator

from refgen.glsl.catalog.type_names import TypeNames
from refgen.glsl.catalog.types import Basic, Opaque
from refgen.model import Page, Reference, Topic


def topic_of(word: str, reference: Reference, types: TypeNames) -> tuple[Page, Topic] | None:
    """A type that no guide lists is explained where a relative is: `isampler3D` with `sampler2D`."""
    topics = reference.topics
    return (
        next((topics[term] for term in _relatives(word, types) if term in topics), None) if topics else None
    )


def _relatives(word: str, types: TypeNames) -> Iterator[str]:
    """The word, and then types that are less and less like it."""
    yield word
    is_generic = word in types.generic_names
    match types.members(word)[0] if is_generic else types.named(word):
        case Opaque(kind=kind):
            yield from (name for name, each in types.keywords.items() if getattr(each, "kind", "") == kind)
        case Basic(scalar=scalar, shape=shape):
            if is_generic:
                yield "genType"
            alike = [(name, each) for name, each in types.keywords.items() if isinstance(each, Basic)]
            yield from (
                name for name, each in alike if (each.scalar, len(each.shape)) == (scalar, len(shape))
            )
            yield scalar
            yield from (name for name, each in alike if len(each.shape) == len(shape))
