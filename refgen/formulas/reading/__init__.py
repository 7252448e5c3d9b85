"""From a page's prose, mathematics and listings to the claims that they make."""

from refgen.formulas.claims import NOT_UNDERSTOOD, Claim, Formula, Listing
from refgen.formulas.equations import definition
from refgen.formulas.notation.tokens import tuple_size, variables
from refgen.formulas.prose import read_prose
from refgen.formulas.reading.listings import read_listing
from refgen.formulas.topic import PageTopic, defined_by_equations
from refgen.model import Kind

_PRINTS_FORMULAS = frozenset({Kind.LISTING, Kind.MATH, Kind.CODE})


def read_claims(topic: PageTopic) -> list[Claim]:
    """All that a page claims and refgen may run, with the formulas in the order of the page."""
    if not topic.is_known and (
        topic.page.is_guide or _PRINTS_FORMULAS.isdisjoint(n.kind for n in topic.page.nodes)
    ):
        return []
    formulas: list[Formula] = []
    others: list[Claim] = []
    for found in read_prose(topic) if topic.names else ():
        if isinstance(found, Listing):
            formulas += (formula._replace(file=found.file) for formula in read_listing(found, topic))
        elif isinstance(found, Formula):
            formulas.append(found._replace(doubt=NOT_UNDERSTOOD) if _is_stray_tuple(found, topic) else found)
        else:
            others.append(found)
    if topic.page.is_guide or not topic.is_known:
        formulas, others = [each for each in formulas if _is_surely_meant(each, topic)], []
    return [*_without_definitions(formulas, topic), *others]


def _is_stray_tuple(formula: Formula, topic: PageTopic) -> bool:
    """In prose, "(a, b)" is a pair or an interval, unless it computes the vector that is returned."""
    if not (size := tuple_size(formula.body)):
        return False
    is_vector = any(result.shape == (size,) for result in topic.results)
    return not is_vector or topic.parameters.isdisjoint(variables(formula.body))


def _is_surely_meant(formula: Formula, topic: PageTopic) -> bool:
    """Whether it is a formula even on a page that declares nothing which refgen knows."""
    if not topic.page.is_guide:
        return not (formula.doubt or formula.fault)
    if formula.doubt:
        return any(name in topic.names for name in defined_by_equations(formula.text))
    return bool(formula.label) and not (formula.fault and formula.is_code)


def _without_definitions(formulas: list[Formula], topic: PageTopic) -> tuple[Formula, ...]:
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
    return tuple(
        formula for formula, name in zip(formulas, names, strict=True) if name not in used or formula.is_spare
    )
