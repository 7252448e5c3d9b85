"""Qualifiers other than `layout`: which a declaration may have, and what they mean."""

from collections.abc import Collection
from itertools import pairwise

from refgen.glsl import syntax
from refgen.glsl.catalog.words import QUALIFIER_ROLES, Word
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import foreign_argument

# Every operation is done as written, at full precision, and for each invocation apart.
HARMLESS = ("precision", "precise", "nonuniform", "foreign")
DIRECTIONS = ("in", "out", "inout")


def words_of(qualifiers: syntax.Qualifiers, context: Context, *roles: str) -> list[Word]:
    """Those with any of `roles`, or all of them."""
    words = (context.catalog.words.qualifiers[name] for name in qualifiers.words)
    return [word for word in words if not roles or word.role in roles]


def allow_only(
    qualifiers: syntax.Qualifiers, context: Context, allowed: Collection[str], what: str, line: int
) -> None:
    """Check the qualifiers of `what`. `allowed` has words and roles, and "layout" if it may have one."""
    if qualifiers.layout and "layout" not in allowed:
        context.reject(f"{what} takes no layout", line)
    words = words_of(qualifiers, context)
    for word in words:
        if word.name not in allowed and word.role not in allowed:
            context.reject(f"{what} cannot be {word.name}", line)
        if qualifiers.words.count(word.name) > 1 and word.role != "foreign":
            context.reject(f"the qualifier {word.name} is repeated", line)
        if word.name not in DIRECTIONS:
            require_word(word, word.name, context, line)
    if qualifiers.arguments and "subroutine" not in qualifiers.words:  # which names subroutine types
        takes_variables = any(word.one("arguments") == "variable" for word in words)
        for argument in qualifiers.arguments:
            if not (
                takes_variables and isinstance(argument, syntax.Identifier) and context.find(argument.name)
            ):
                foreign_argument(argument, context)
    for first, second in pairwise(words):
        if first.role == second.role and first.role in ("precision", "interpolation"):
            context.reject(f"{what} cannot be both {first.name} and {second.name}", line)
        if QUALIFIER_ROLES.index(first.role) > QUALIFIER_ROLES.index(second.role):
            context.require("any order of qualifiers", line, f"{first.name} before {second.name}")


def require_word(word: Word, what: str, context: Context, line: int) -> None:
    """Refuse a qualifier that the dialect or the stage lacks, and note one that cannot be run."""
    context.require_support(what, word.support, line)
    if not word.holds_for("in", context.stage):
        stages = ", ".join(word.attributes["in"])
        context.reject(f"{what} is not in {context.stage} shaders, only in {stages}", line)
    if needs := word.one("needs"):
        context.refuse(f"{what} is not emulated: the emulator leaves out {needs}", line)


def storage_word(qualifiers: syntax.Qualifiers, context: Context, line: int) -> Word | None:
    """None for an ordinary or const variable."""
    words = words_of(qualifiers, context, "storage")
    if len(words) > 1:
        context.reject(f"a declaration cannot be both {words[0].name} and {words[1].name}", line)
    if words and words[0].name in DIRECTIONS:
        context.require("a global in or out", line)
    if words and words[0].name in DIRECTIONS and context.stage:
        for word in words_of(qualifiers, context, "auxiliary"):
            direction = "out" if word.holds_for("written_in", context.stage) else "in"
            is_bound = "written_in" in word.attributes and word.holds_for("in", context.stage)
            if is_bound and words[0].name != direction:
                context.reject(f"in a {context.stage} shader, {word.name} goes only with {direction}", line)
    return words[0] if words else None


def storage_of(word: Word | None, context: Context) -> str:
    """How its variables behave: "in", "out", "uniform", "buffer", "shared" or "private". "" for no word."""
    storage = word.one("like") or word.name if word else ""
    if storage == "varying":
        return "out" if context.stage == "vertex" else "in"
    return storage


def access_limits(qualifiers: syntax.Qualifiers, context: Context) -> frozenset[str]:
    """The memory qualifiers, with `readonly` for a storage that this stage cannot write to."""
    limits = {word.name for word in words_of(qualifiers, context, "memory")}
    if not all(word.holds_for("written_in", context.stage) for word in words_of(qualifiers, context)):
        limits.add("readonly")
    return frozenset(limits)
