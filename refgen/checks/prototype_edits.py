"""The edits that certainly mend a prototype: each is the only change that makes it right."""

from dataclasses import replace

from refgen.checks.overloads import claims_of, is_right, printed_overloads, printed_types, type_faults
from refgen.checks.saved import NAME, Place, saved_text
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.model import Diagnostic, Page, Prototype
from refgen.spelling import all_nearest


def at_name(finding: Diagnostic, page: Page, prototype: Prototype, new: str | None = None) -> Diagnostic:
    """`finding`, pointing at the name of the function."""
    places = _places(page, prototype)
    return saved_text(page, page.file).pointing(finding, places.get("name"), new)


def at_type(
    finding: Diagnostic, page: Page, prototype: Prototype, printed: str, new: str | None
) -> Diagnostic:
    """`finding`, pointing at the first use of a printed type."""
    place = _places(page, prototype).get(printed_types(prototype).index(printed))
    return saved_text(page, page.file).pointing(finding, place, new)


def meant_type(prototype: Prototype, printed: str, catalog: Catalog) -> str | None:
    """The type of which `printed` is a misspelling, if the built-in then has such an overload."""
    fitting = []
    for name in all_nearest(_type_word(printed), [*catalog.types.generic_names, *catalog.types.keywords]):
        mended = with_type(prototype, printed, name)
        if type_faults(mended, catalog) or printed_overloads(mended, catalog):
            fitting.append(name)
    return fitting[0] if len(fitting) == 1 else None


def real_return_type(prototype: Prototype, catalog: Catalog) -> str | None:
    """The name for what the printed overloads return, spelt as the page spells types where it can be."""
    overloads = printed_overloads(prototype, catalog)
    if len(overloads) < len(claims_of(prototype, catalog)):
        return None  # the parameters may be what is wrong
    own = map(_type_word, printed_types(prototype)[1:])
    for name in (str(overloads[0].returns), *own, *catalog.types.generic_names):
        mended = replace(prototype, returns=name)
        if is_right(mended, catalog) and set(printed_overloads(mended, catalog)) >= set(overloads):
            return name
    return None


def _type_word(printed: str) -> str:
    """The name in a printed type, without its precision and its array size."""
    return next((word for word in NAME.findall(printed) if word not in PRECISIONS), "")


def with_type(prototype: Prototype, printed: str, new: str) -> Prototype:
    """`prototype` with `new` for the name in the type `printed`."""

    def mended(each: str) -> str:
        return each.replace(_type_word(printed), new) if each == printed else each

    parameters = tuple(replace(each, type=mended(each.type)) for each in prototype.parameters)
    return replace(prototype, returns=mended(prototype.returns), parameters=parameters)


def _places(page: Page, prototype: Prototype) -> dict[int | str, Place]:
    """Where the name and each type are, the types by their index. Empty if it is in another file."""
    words: list[tuple[int | str, str]] = []
    for index, printed in enumerate(printed_types(prototype)):
        parameter = prototype.parameters[index - 1] if index else None
        words += [("", word) for word in (parameter.qualifiers if parameter else ())]
        words += [(index if word == _type_word(printed) else "", word) for word in NAME.findall(printed)]
        words.append(("", parameter.name) if parameter else ("name", prototype.name))
    words = [(key, word) for key, word in words if word]
    places = saved_text(page, page.file).find_once([word for _, word in words], prototype.line)
    return {key: place for (key, _), place in zip(words, places, strict=True)} if places else {}
