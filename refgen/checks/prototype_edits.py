"""Safe fixes for a prototype: each is the only change that makes it right."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from refgen.checks.overloads import claims_of, is_right, printed_overloads, printed_types, type_faults
from refgen.checks.saved import NAME, Place, saved_text
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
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
        fixed = with_type(prototype, printed, name)
        if type_faults(fixed, catalog) or printed_overloads(fixed, catalog):
            fitting.append(name)
    return fitting[0] if len(fitting) == 1 else None


def with_meant_types(prototype: Prototype, catalog: Catalog) -> Prototype:
    """`prototype` with each misspelt type replaced by the likely one."""
    for printed in type_faults(prototype, catalog):
        if meant := meant_type(prototype, printed, catalog):
            prototype = with_type(prototype, printed, meant)
    return prototype


def safe_type(page: Page, prototype: Prototype, printed: str, catalog: Catalog) -> str | None:
    """The `meant_type`, if no other can be meant."""
    meant = meant_type(prototype, printed, catalog)
    # `float2` and `int8` are other languages' names for other types than `float` and `int`.
    if not meant or _type_word(printed).removeprefix(meant).isdigit():
        return None
    return meant if adds_overloads(page, prototype, prototype, catalog) else None


def safe_return_type(page: Page, prototype: Prototype, names: Iterable[str], catalog: Catalog) -> str | None:
    """The type that the printed overloads return, unless the parameters or the name may be the mistake.

    `names` are the page's built-ins. The type is spelt as the prototype spells its others, if it can be.
    """
    claims, overloads = claims_of(prototype, catalog), printed_overloads(prototype, catalog)
    if len(overloads) < len(claims) or not adds_overloads(page, prototype, prototype, catalog):
        return None
    printed = _printed_by_others(page, prototype, catalog).union(overloads)
    shapes = {(claim.returns, len(claim.parameters)) for claim in claims if not claim.holds}
    for other in (each for name in names for each in catalog[name].overloads):
        is_expected = overloads[0].addition or not other.addition
        if is_expected and other not in printed and (str(other.returns), len(other.parameters)) in shapes:
            return None
    own = map(_type_word, printed_types(prototype)[1:])
    for name in (str(overloads[0].returns), *own, *catalog.types.generic_names):
        fixed = replace(prototype, returns=name)
        if is_right(fixed, catalog) and set(printed_overloads(fixed, catalog)) >= set(overloads):
            return name
    return None


def adds_overloads(page: Page, prototype: Prototype, fixed: Prototype, catalog: Catalog) -> bool:
    """Whether `fixed`, in place of `prototype`, declares an overload that the rest of the page does not.

    A fix that only repeats another prototype would hide whatever this one was meant to be.
    """
    overloads = printed_overloads(with_meant_types(fixed, catalog), catalog)
    return not _printed_by_others(page, prototype, catalog).issuperset(overloads)


def _printed_by_others(page: Page, prototype: Prototype, catalog: Catalog) -> set[Overload]:
    counts = _overload_counts(page.prototypes, catalog)
    own = printed_overloads(with_meant_types(prototype, catalog), catalog)
    return set(counts - Counter(own))


@lru_cache(maxsize=1)  # a page may have many wrong prototypes
def _overload_counts(prototypes: tuple[Prototype, ...], catalog: Catalog) -> Counter[Overload]:
    meant = (with_meant_types(prototype, catalog) for prototype in prototypes)
    return Counter(overload for each in meant for overload in printed_overloads(each, catalog))


def _type_word(printed: str) -> str:
    """The name in a printed type, without its precision and its array size."""
    return next((word for word in NAME.findall(printed) if word not in PRECISIONS), "")


def with_type(prototype: Prototype, printed: str, new: str) -> Prototype:
    """`prototype` with `new` for the name in the type `printed`."""

    def fixed(each: str) -> str:
        return each.replace(_type_word(printed), new) if each == printed else each

    parameters = tuple(replace(each, type=fixed(each.type)) for each in prototype.parameters)
    return replace(prototype, returns=fixed(prototype.returns), parameters=parameters)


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
