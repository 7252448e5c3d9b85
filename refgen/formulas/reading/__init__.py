"""From a page's prose, mathematics and listings to the claims that they make. Free of NumPy."""

from dataclasses import dataclass, replace

from refgen.formulas.claims import Formula, Listing, UndefinedIf
from refgen.formulas.equations import definition
from refgen.formulas.notation.tokens import variables
from refgen.formulas.prose import read_prose
from refgen.formulas.reading.listings import read_listing
from refgen.formulas.topic import Topic
from refgen.glsl.catalog import Catalog
from refgen.model import Page


@dataclass(frozen=True)
class Claims:
    topic: Topic
    formulas: tuple[Formula, ...]
    undefined: tuple[UndefinedIf, ...]


def read_claims(page: Page, catalog: Catalog) -> Claims | None:
    """None for a page that documents no built-in of the catalog."""
    topic = Topic(page, catalog)
    if page.is_guide or not topic.names:
        return None
    formulas: list[Formula] = []
    undefined: list[UndefinedIf] = []
    for found in read_prose(topic):
        if isinstance(found, UndefinedIf):
            undefined.append(found)
        elif isinstance(found, Listing):
            formulas += (replace(formula, file=found.file) for formula in read_listing(found, topic))
        else:
            formulas.append(found)
    return Claims(topic, _without_definitions(formulas, topic), tuple(undefined))


def _without_definitions(formulas: list[Formula], topic: Topic) -> tuple[Formula, ...]:
    """What only names a part of another formula is read with it."""
    values = {id(formula.definitions): formula.definitions for formula in formulas}
    named = {value: name for definitions in values.values() for name, value in definitions.items()}
    names = [(definition(formula.body, topic) or [named.get(formula.body, "")])[0] for formula in formulas]
    used = {
        name
        for formula, own in zip(formulas, names, strict=True)
        for name in variables(formula.body + formula.condition)
        if name != own and name in formula.definitions
    }
    return tuple(formula for formula, name in zip(formulas, names, strict=True) if name not in used)
