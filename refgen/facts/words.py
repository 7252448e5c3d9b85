"""The types, keywords, qualifiers, layout names and macros of the language: what each is, and who has it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Availability, Available, Target, availability
from refgen.glsl.catalog.support import Supports
from refgen.glsl.catalog.types import Basic, Opaque, Scalar
from refgen.glsl.catalog.words import Word

_NUMBERS = {"float": "floating-point number", "int": "signed integer", "uint": "unsigned integer"}
_HANDLES = {
    "sampler": "A sampler for {} texture",
    "texture": "A handle to {} texture",
    "image": "A handle to {} image",
}


class LanguageWord(NamedTuple):
    name: str
    kind: str  # "type", "keyword", "qualifier", "layout" or "macro"
    summary: str  # empty for a project's own word with no line in the glossary
    needs: Sequence[Sequence[Supports]]  # a target must have any one of each

    def in_target(self, target: Target) -> Availability:
        states = [availability(target, *alternatives) for alternatives in self.needs]
        if any(state.available is Available.NO for state in states):
            return Availability(Available.NO)
        enabled: dict[str, None] = {}
        for state in states:
            if not state.is_met_by(enabled.keys()):
                enabled |= dict.fromkeys(state.extensions)
        return (
            Availability(Available.EXTENSION, (tuple(enabled),)) if enabled else Availability(Available.YES)
        )


def language_words(catalog: Catalog) -> Iterator[LanguageWord]:
    """A name may come twice, as `shared` does: its usual meaning is first."""
    for word in _words(catalog):
        if line := catalog.usage.glossary.get((word.kind, word.name)):
            needs = [*word.needs, [catalog.features[line.feature]]] if line.feature else word.needs
            word = word._replace(summary=line.summary, needs=needs)
        yield word


def _words(catalog: Catalog) -> Iterator[LanguageWord]:
    for name, type in catalog.types.keywords.items():
        needs = [[catalog.type_support(name)]]
        if isinstance(type, Basic) and type.shape[1:] and name.endswith("{}x{}".format(*type.shape)):
            needs.append([catalog.features["a non-square matrix"]])
        yield LanguageWord(name, "type", _type_summary(type), needs)
    for word in catalog.words.others.values():
        yield LanguageWord(word.name, word.role, "", [[word.support]])
    for word in catalog.words.qualifiers.values():
        yield LanguageWord(word.name, "qualifier", "", _needs(word, catalog))
    for word in catalog.words.layouts.values():
        needs = [*_needs(word, catalog), [catalog.features["a layout qualifier"]]]
        summary = f"An image format, whose texels are read as {word.one('of')}" if word.one("of") else ""
        yield LanguageWord(word.name, "layout", summary, needs)


def _needs(word: Word, catalog: Catalog) -> list[list[Supports]]:
    """Its own support, a stage that it is for, and for a format an image."""
    needs = [[word.support]]
    if stages := word.attributes.get("in"):
        needs.append([catalog.stages[stage].support for stage in stages])
    if word.one("of"):
        types = catalog.types.keywords.items()
        images = [name for name, type in types if isinstance(type, Opaque) and type.kind == "image"]
        needs.append([catalog.type_support(name) for name in images])
    return needs


def _type_summary(type: Basic | Opaque) -> str:
    if isinstance(type, Opaque):
        return _handle_summary(type) if type.kind in _HANDLES else ""
    match type.shape:
        case (columns, rows):
            return f"A matrix of {type.scalar} with {columns} columns and {rows} rows"
        case (size,):
            return f"A vector of {size} {type.scalar} components"
    return _scalar_summary(type.scalar)


def _scalar_summary(scalar: Scalar) -> str:
    if scalar.kind not in _NUMBERS:
        return ""
    what = f"number in the {scalar.encoding} format" if scalar.encoding else _NUMBERS[scalar.kind]
    return f"{'An' if scalar.bits == 8 else 'A'} {scalar.bits}-bit {what}"


def _handle_summary(type: Opaque) -> str:
    shape = next(
        (flag for flag in ("cube", "rectangle", "buffer") if flag in type.flags), f"{type.dimensions}D"
    )
    words = [
        "a",
        *["multisampled"] * ("multisampled" in type.flags),
        shape,
        *["array"] * ("arrayed" in type.flags),
    ]
    handle = _HANDLES[type.kind].format(" ".join(words))
    return (
        f"{handle} that compares depths" if "shadow" in type.flags else f"{handle} with {type.scalar} texels"
    )
