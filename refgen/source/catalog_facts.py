"""The facts that the catalog can print on a page. Each gives some text, with code in backticks."""

from collections.abc import Callable, Collection
from functools import partial
from typing import get_args

from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Available, availability
from refgen.glsl.catalog.entries import Builtin, Declaration, Overload
from refgen.glsl.catalog.support import LANGUAGES, Route, ShadingLanguage, Supports
from refgen.glsl.catalog.types import FLOAT, INT, ArrayOf, Basic, Opaque, Scalar, Struct, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.run.layout import Layout, Packing, layout_of
from refgen.source.problems import excerpt
from refgen.spelling import did_you_mean

Fact = Callable[[str, Catalog], str]  # from the name that a row is about

_NONE = "None"


class NoFact(RefgenError):
    """The catalog has no such fact, or none about that name."""


def fact_named(name: str, catalog: Catalog) -> Fact:
    """One of `FACTS`, or `FUNCTION.PARAMETER` for the type of that parameter."""
    function, dot, parameter = name.partition(".")
    if not dot:
        if name not in FACTS:
            hint = did_you_mean(name, FACTS) or f"; the facts are {', '.join(FACTS)}"
            raise NoFact(f"the catalog has no fact '{excerpt(name)}'{hint}")
        return FACTS[name]
    _overloads_with(function, parameter, catalog)
    return partial(_parameter_type, function, parameter)


def _builtin(name: str, catalog: Catalog) -> Builtin:
    if name not in catalog:
        raise NoFact(f"{excerpt(name)} is not a built-in{did_you_mean(name, catalog.names)}")
    return catalog[name]


def _overloads_with(function: str, parameter: str, catalog: Catalog) -> list[Overload]:
    by_parameter: dict[str, list[Overload]] = {}
    for overload in _builtin(function, catalog).overloads:
        for each in overload.parameters:
            by_parameter.setdefault(each.name, []).append(overload)
    if parameter not in by_parameter:
        hint = did_you_mean(parameter, by_parameter)
        raise NoFact(f"{function} has no parameter {excerpt(parameter)}{hint}")
    return by_parameter[parameter]


def stage_list(stages: Collection[str], catalog: Catalog) -> str:
    titles = [stage.title for name, stage in catalog.stages.items() if name in stages]
    return "all" if len(titles) == len(catalog.stages) else ", ".join(titles)


def _stages(name: str, catalog: Catalog) -> str:
    """Of a built-in, or of the overloads that have a `FUNCTION.PARAMETER`."""
    function, dot, parameter = name.partition(".")
    forms = _overloads_with(function, parameter, catalog) if dot else _builtin(name, catalog).forms
    return stage_list({stage for form in forms for stage in form.stages}, catalog).capitalize()


def _types(name: str, catalog: Catalog) -> tuple[Type, ...]:
    try:
        return catalog.types.members(name)
    except GlslError as error:
        raise NoFact(error.message) from None


def _one_type(name: str, catalog: Catalog) -> Type:
    first, *others = _types(name, catalog)
    if others:
        raise NoFact(f"{name} stands for several types; name one, such as {first}")
    return first


def _members(name: str, catalog: Catalog) -> str:
    return ", ".join(f"`{each}`" for each in _types(name, catalog))


def _has_size(type: Type) -> bool:
    if isinstance(type, ArrayOf):
        return bool(type.length) and _has_size(type.element)
    if isinstance(type, Struct):
        return all(_has_size(each) for _, each in type.fields)
    return isinstance(type, Basic) and type.scalar.bits % 8 == 0


def _layout(packing: Packing, name: str, catalog: Catalog) -> Layout:
    type = _one_type(name, catalog)
    if not _has_size(type):
        raise NoFact(f"{name} has no size in a block")
    return layout_of(type, packing)


def _size(packing: Packing, name: str, catalog: Catalog) -> str:
    return str(_layout(packing, name, catalog).size)


def _alignment(packing: Packing, name: str, catalog: Catalog) -> str:
    return str(_layout(packing, name, catalog).alignment)


def _scalar(name: str, catalog: Catalog) -> Scalar:
    type = _one_type(name, catalog)
    if not isinstance(type, Basic) or type.shape or name not in catalog.types.rows:
        raise NoFact(f"{name} is not a scalar type")
    return type.scalar


def _literal(name: str, catalog: Catalog) -> str:
    scalar = _scalar(name, catalog)
    if scalar.kind == "bool":
        return "`true`, `false`"
    number = "1" if scalar.is_integer else "1.0"
    if scalar in (FLOAT.scalar, INT.scalar):
        return f"`{number}`"
    return f"`{number}{scalar.suffix}`" if scalar.suffix else _NONE


def _vectors(name: str, catalog: Catalog) -> str:
    _scalar(name, catalog)
    types = catalog.types
    vectors = []
    for keyword, type in types.keywords.items():
        if types.rows.get(keyword) is types.rows[name] and isinstance(type, Basic) and len(type.shape) == 1:
            vectors.append(keyword)
    return f"`{vectors[0]}` to `{vectors[-1]}`"


def _coordinates(name: str, catalog: Catalog) -> str:
    type = _types(name, catalog)[0]  # those of `gsampler2D` differ only in their texels
    if not isinstance(type, Opaque) or type.kind not in ("sampler", "image"):
        raise NoFact(f"{name} is not a sampler or an image")
    flags, is_image = type.flags, type.kind == "image"
    if is_image and "cube" in flags:
        face = "6 times the layer plus the face" if "arrayed" in flags else "the face, 0 to 5"
        return f"The position on a face in texels, then {face}"
    if "cube" in flags:
        text = "A direction"
    elif is_image or flags & {"rectangle", "buffer", "multisampled"}:
        text = "The position in texels"
    else:
        text = "The position from 0 to 1"
    if "arrayed" in flags:
        text += ", then the layer"
    if "shadow" in flags:
        text += ", and a reference depth"
    if "multisampled" in flags:
        text += ". A further argument picks the sample"
    return text


def _parameter_type(function: str, parameter: str, name: str, catalog: Catalog) -> str:
    """In the overloads whose first parameter has the row's type. Those that extensions add come second."""
    types = _types(name, catalog)
    overloads = [each for each in catalog[function].overloads if set(each.parameter_types[:1]) & set(types)]
    overloads = [each for each in overloads if not each.addition] or overloads
    found = [each.type for overload in overloads for each in overload.parameters if each.name == parameter]
    return " or ".join(f"`{type}`" for type in dict.fromkeys(found)) or _NONE


def _supports(name: str, catalog: Catalog) -> Supports:
    if builtin := catalog.lookup(name):
        return builtin.support
    if catalog.types.named(name):
        return catalog.type_support(name)
    words = catalog.words
    if word := words.qualifiers.get(name) or words.layouts.get(name.lower()):
        return word.support
    hint = did_you_mean(name, [*catalog.names, *catalog.types.keywords, *words.qualifiers, *words.layouts])
    raise NoFact(f"{excerpt(name)} is not a built-in, a type or a qualifier{hint}")


def _first_version(language: ShadingLanguage, name: str, catalog: Catalog) -> str:
    support = _supports(name, catalog)[language]
    return support.added or ("Extension" if support.routes else _NONE)


def _routes(name: str, catalog: Catalog) -> list[Route]:
    return [route for support in _supports(name, catalog).values() for route in support.routes]


def _extension(name: str, catalog: Catalog) -> str:
    extensions = next((route.extensions for route in _routes(name, catalog) if route.extensions), ())
    return " and ".join(f"`{each}`" for each in extensions) or _NONE


def _webgl1_extension(name: str, catalog: Catalog) -> str:
    state = availability(catalog.targets["webgl1"], _supports(name, catalog))
    if state.available is Available.NO:
        raise NoFact(f"WebGL 1 lacks {name}")
    return " and ".join(f"`{catalog.extensions[each].webgl_name}`" for each in state.extensions) or _NONE


def _replacement(name: str, catalog: Catalog) -> str:
    _supports(name, catalog)
    qualifiers = catalog.words.qualifiers
    if builtin := catalog.lookup(name):
        text = builtin.replacement
    else:
        text = qualifiers[name].one("replacement") if name in qualifiers else None
    if not text:
        raise NoFact(f"the catalog has no replacement for {name}")
    choices = text.split(" or ")
    if all(each in catalog or each in qualifiers for each in choices):
        return " or ".join(f"`{each}`" for each in choices)
    return text


def _constant(name: str, catalog: Catalog) -> Declaration:
    builtin = catalog.lookup(name)
    if not builtin or not builtin.declarations or not builtin.declarations[0].value:
        hint = "" if builtin else did_you_mean(name, catalog.names)
        raise NoFact(f"the catalog has no value for {excerpt(name)}{hint}")
    return builtin.declarations[0]


def _value(name: str, catalog: Catalog) -> str:
    return _constant(name, catalog).initializer


def _minimum(language: ShadingLanguage, name: str, catalog: Catalog) -> str:
    constant, support = _constant(name, catalog), catalog[name].support[language]
    if not support.added and VULKAN not in support.extensions:
        return "Extension" if support.routes else "—"
    value = constant.essl_value if language == "essl" and constant.essl_value else constant.value
    return ", ".join(map(str, value)).replace("-", "−")


FACTS: dict[str, Fact] = {
    "size": partial(_size, "scalar"),
    **{f"{packing}-size": partial(_size, packing) for packing in get_args(Packing)},
    **{f"{packing}-alignment": partial(_alignment, packing) for packing in get_args(Packing)},
    "literal": _literal,
    "vectors": _vectors,
    "members": _members,
    "coordinates": _coordinates,
    **{language: partial(_first_version, language) for language in LANGUAGES},
    "stages": _stages,
    "extension": _extension,
    "webgl1-extension": _webgl1_extension,
    "replacement": _replacement,
    "value": _value,
    **{f"{language}-minimum": partial(_minimum, language) for language in LANGUAGES},
}
