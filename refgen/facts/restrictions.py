"""What a target lacks of a built-in that it has: some of its stages, or some of its types."""

from collections.abc import Sequence

from refgen.facts.names import Facts, NameFacts
from refgen.facts.wording import AvailabilityPhrase, language_claims, listed
from refgen.glsl.catalog.availability import Available
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic, Opaque, Type

_MOST_LISTED = 4
# What to call the opaque types that have all of some flags
_OPAQUE_KINDS = {
    "rectangle textures": {"rectangle"},
    "buffer textures": {"buffer"},
    "multisample textures": {"multisampled"},
    "cube map arrays": {"cube", "arrayed"},
}


def claims(known: NameFacts, facts: Facts) -> tuple[AvailabilityPhrase, ...]:
    """What each language has of a name, then each target with a name of its own."""
    named = (_claim(known, target, facts) for target in known.coverage.named_targets)
    return *language_claims(known.coverage), *named


def _claim(known: NameFacts, target: str, facts: Facts) -> AvailabilityPhrase:
    label, best = str(known.coverage.named_targets[target]), known.coverage.targets[target].available
    if best is Available.NO:
        return AvailabilityPhrase(label, "no", "no")
    text, state = ("yes", "yes") if best is Available.YES else ("by extension", "partly")
    limits = [*_stage_limits(known, target, facts), *_type_limits(known, target, facts)]
    return AvailabilityPhrase(label, f"{text}, but {listed(limits)}" if limits else text, state)


def _stage_limits(known: NameFacts, target: str, facts: Facts) -> list[str]:
    """A stage that the target itself lacks goes without saying."""
    having: list[str] = []
    lacking: list[str] = []
    for coverage, names in known.stages.items():
        for stage in (facts.catalog.stages[name] for name in names):
            if _is_in(facts.coverages.of([stage.support]).targets[target].available):
                (having if _is_in(coverage.targets[target].available) else lacking).append(stage.title)
    if not (having and lacking):
        return []
    # The box lists only the usual stages, so if the target has none of them it must name the others.
    usual = {facts.catalog.stages[name].title for name in known.builtin.stages} if known.builtin else set()
    if len(having) <= len(lacking) or usual.isdisjoint(having):
        return [f"only in {listed(having)} shaders"]
    return [f"not in {listed(lacking, 'or')} shaders"]


def _type_limits(known: NameFacts, target: str, facts: Facts) -> list[str]:
    by_answer: dict[Available, list[Overload]] = {available: [] for available in Available}
    for overload in known.builtin.overloads if known.builtin else ():
        # A site about ESSL alone does not speak of doubles.
        if not overload.addition and (coverage := facts.coverages.of([overload.support])).is_anywhere:
            by_answer[coverage.targets[target].available].append(overload)
    plain, extended, lacking = (
        by_answer[each] for each in (Available.YES, Available.EXTENSION, Available.NO)
    )
    if lacking and (having := plain + extended):
        return [_lacks(lacking, having)]
    if plain and extended:
        kinds = _distinctive_kinds(extended, plain)
        return [f"{listed(kinds) if kinds else 'some forms'} only by extension"]
    return []


def _lacks(lacking: Sequence[Overload], having: Sequence[Overload]) -> str:
    kinds = _distinctive_kinds(lacking, having)
    first = {_kind(each.parameter_types[0]) for each in having if each.parameters}
    others = {_kind(each.parameter_types[0]) for each in lacking if each.parameters}
    if len(kinds) not in (1, 2) and len(first) == 1 and len(others - first) > 1:
        return f"only for {first.pop()}"
    return f"not for {listed(kinds, 'or')}" if kinds else "not in every form"


def _distinctive_kinds(some: Sequence[Overload], others: Sequence[Overload]) -> list[str]:
    """The kinds of argument that set `some` apart. Empty unless a few account for every one of them."""
    shared = {(place, _kind(type)) for each in others for place, type in enumerate(each.parameter_types)}
    kinds: dict[str, None] = {}
    for overload in some:
        own = map(_kind, overload.parameter_types)
        kind = next((kind for place, kind in enumerate(own) if (place, kind) not in shared), None)
        if kind is None or any(kind == other for _, other in shared):
            return []
        kinds[kind] = None
    return list(kinds) if len(kinds) <= _MOST_LISTED else []


def _kind(type: Type) -> str:
    if isinstance(type, Opaque):
        plain = "1D textures" if type.dimensions == 1 else str(type)
        return next((kind for kind, flags in _OPAQUE_KINDS.items() if flags <= type.flags), plain)
    if not isinstance(type, Basic):
        return str(type)
    return "non-square matrices" if type.scalar == "float" and len(set(type.shape)) > 1 else f"{type.scalar}s"


def _is_in(available: Available) -> bool:
    return available is not Available.NO
