"""The words before and after a claim, which may limit it to some inputs or some overloads."""

import re
from typing import NamedTuple

from refgen.formulas.claims import Formula, Scope
from refgen.formulas.equations import sides
from refgen.formulas.notation.tokens import Tokens, as_math, fill, grouped, interval_ends, is_comparison
from refgen.formulas.prose.sentences import RUN, Sentence
from refgen.formulas.topic import PageTopic
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic
from refgen.glsl.errors import GlslError

IF = r"(?:if|when|whenever|where|for|provided that|provided|as long as)"
# Words that deny, weaken or qualify a clause. One that has any of them is not understood.
HEDGE = re.compile(
    r"\b(?:not|never|no|cannot|t|if|when|whenever|unless|except|but|only|may|might|could|would|than|instead"
    r"|unlike|whereas|while|although|usually|often|sometimes|roughly|approximat\w+|about|some|plus"
    r"|minus|times)\b"
)

_KINDS = {
    "floating-point": {"float"}, "floating point": {"float"}, "float": {"float"}, "real": {"float"},
    "signed integer": {"int"}, "signed": {"int"}, "unsigned integer": {"uint"}, "unsigned": {"uint"},
    "integer": {"int", "uint"}, "boolean": {"bool"},
}  # fmt: skip
_RANKS = {"scalar": 0, "vector": 1, "matrix": 2, "matrices": 2}
_ORDINALS = ("first", "second", "third", "fourth")
_TYPE = rf"(?:{'|'.join([*_KINDS, *_RANKS])}|double(?:-precision)?|{RUN})s?"
_LIMIT = (
    rf"{IF} (?:any |all |every )?(?P<member>{RUN}) (?:is )?in (?:the range )?(?P<interval>{RUN})"
    rf"|(?P<word>{IF}|unless) (?P<condition>{RUN})(?![^ ]| (?:type|argument|overload|value))"
    rf"|(?:for|with|on|in) (?:the |an? )?(?P<types>{_TYPE}(?: (?:and|or) {_TYPE})*)"
    r"(?: (?:value|type|argument|input|operand|number|overload|variant|version|form)s?)?(?: "
    rf"(?P<of>{RUN})(?= ,))?"
    rf"|(?:for|in) the (?P<ordinal>{'|'.join(_ORDINALS)}) (?:overload|form|variant|version)"
    r"|(?:for|on|in|per) (?:each |every )?(?:element|component)"
    rf"(?: {RUN})?(?: of the (?:result|return value))?|component-?wise"
    rf"|for (?:any|all|every) {RUN}(?: and {RUN})*|always|by definition|in general"
)
_OPENING = re.compile(
    rf"(?:{_LIMIT}|for (?:a |two )?given (?:(?!positive|negative|small|large)[^,])*?(?= ,| {RUN} returns)"
    rf"|(?:unlike|like|as with|in contrast to) {RUN}"
    r"|(?:available only )?in the (?P<stage>[a-z ]+?) (?:language|shader|stage)"
    r"|(?P<restates>i\.e\.|that is|in other words)|mathematically|formally|equivalently|precisely"
    r"|specifically"
    r"|thus|so|hence|therefore|here|in short|for example|(?:note|remember|recall) that|we have|formula :)"
    r"(?: ,)?(?: then)? "
)
_ENDING = re.compile(
    rf"(?: ,)?(?: only)? (?:{_LIMIT}|(?:,|and) (?P<definition>{RUN})|\)|holds|as an? {_TYPE}"
    r"|of its arguments?"
    rf"|where {RUN} (?:is|are|denotes) (?:the|an?) [^,;]*?(?= [,;.]|$)|i\.e\. {RUN})"
)
_END = re.compile(r"(?: [.;:,])*$| , which .*|(?P<clause>(?: ;| , (?:and|so|because|since)) .*)")


class Limits(NamedTuple):
    conditions: tuple[Tokens, ...] = ()
    scope: tuple[Scope, ...] = ()

    def applied_to(self, formula: Formula) -> Formula:
        conditions = [*filter(None, [formula.condition]), *self.conditions]
        joined = fill(" && ".join("@" * len(conditions)), *map(grouped, conditions)) if conditions else ()
        return formula._replace(condition=as_math(joined), scope=self.scope)


def read_opening(sentence: Sentence, topic: PageTopic) -> list[tuple[int, Limits, bool]]:
    """Each place where the main clause may start, with the limits before it and whether "i.e." is there."""
    found = [(0, Limits(), False)]
    while match := _OPENING.match(sentence.skeleton, found[-1][0]):
        _, limits, restates = found[-1]
        is_foreign = match["stage"] and match["stage"].replace(" ", "_") not in topic.catalog.stages
        if is_foreign or not (more := _with_limit(limits, match, sentence, topic)):
            break
        found.append((match.end(), more, restates or bool(match["restates"])))
    return found


def read_ending(words: str, limits: Limits, sentence: Sentence, topic: PageTopic) -> Limits | None:
    """`limits` with those of the words after a claim, or None unless all of the words are understood."""
    position = 0
    while not ((end := _END.match(words, position)) and not HEDGE.search(end["clause"] or "")):
        if not (match := _ENDING.match(words, position)):
            return None
        position = match.end()
        mark = match["definition"] or (match["word"] == "where" and match["condition"])
        if (
            mark
            and len(sides(sentence.run(mark).tokens)) > 1
            and sentence.run(mark).tokens[0].text not in topic
        ):
            continue  # it gives a name to a part of the formula
        if match["definition"] or not (more := _with_limit(limits, match, sentence, topic)):
            return None
        limits = more
    return limits


def _with_limit(limits: Limits, match: re.Match[str], sentence: Sentence, topic: PageTopic) -> Limits | None:
    scope = None
    if match["interval"]:
        within = _within(sentence.run(match["member"]).tokens, sentence.run(match["interval"]).tokens)
        return limits._replace(conditions=(*limits.conditions, *within)) if within else None
    if match["condition"]:
        run = sentence.run(match["condition"])
        if is_comparison(run.tokens):
            condition = fill("!(@)", run.tokens) if match["word"] == "unless" else run.tokens
            return limits._replace(conditions=(*limits.conditions, condition))
        scope = _of_types([match["condition"]], "", sentence, topic) if match["word"] == "for" else None
    elif match["types"]:
        parameter = sentence.run(match["of"]).name if match["of"] else ""
        scope = _of_types(re.split(" (?:and|or) ", match["types"]), parameter, sentence, topic)
    elif match["ordinal"]:
        scope = _of_prototype(_ORDINALS.index(match["ordinal"]), topic)
    else:
        return limits
    return limits._replace(scope=(*limits.scope, scope)) if scope else None


def _within(value: Tokens, interval: Tokens) -> tuple[Tokens, ...]:
    """The two conditions of "t in [0, 1)", or none if that is no interval."""
    if not (ends := interval_ends(interval)):
        return ()
    low = "@ >= @" if interval[0].text == "[" else "@ > @"
    high = "@ <= @" if interval[-1].text == "]" else "@ < @"
    return fill(low, value, ends[0]), fill(high, value, ends[1])


def _of_types(words: list[str], parameter: str, sentence: Sentence, topic: PageTopic) -> Scope | None:
    """The overloads in which `parameter`, or else the first, has a type that the words name."""
    names = [sentence.run(word).name for word in words if word.startswith("§")]
    if not all(name and topic.catalog.types.knows(name) for name in names):
        return None
    named = {type for name in names for type in topic.catalog.types.members(name)}
    plain = [word if word in _RANKS else word.removesuffix("s") for word in words]

    def fits(type: Basic) -> bool:
        is_double = type.scalar.kind == "float" and type.scalar.bits == 64
        return type in named or any(
            type.scalar.kind in _KINDS.get(word, ())
            or len(type.shape) == _RANKS.get(word)
            or (is_double and word.startswith("double"))
            for word in plain
        )

    def scope(overload: Overload) -> bool:
        chosen = [p for p in overload.parameters if p.name == parameter] or overload.parameters
        types = [p.type for p in chosen if isinstance(p.type, Basic)]
        if "boolean" in plain or "vector" in plain:
            return any(map(fits, types))
        return all(map(fits, types)) if "scalar" in plain else any(map(fits, types[:1]))

    return scope


def _of_prototype(position: int, topic: PageTopic) -> Scope | None:
    try:
        prototype = topic.page.prototypes[position]
        signatures = topic.catalog.types.expand([parameter.type for parameter in prototype.parameters])
    except (IndexError, GlslError):
        return None
    return lambda overload: overload.parameter_types in signatures
