"""Layout qualifiers."""

from collections.abc import Collection, Mapping

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Type
from refgen.glsl.catalog.words import Word
from refgen.glsl.check.access import is_integer
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_integer, check_value
from refgen.glsl.check.kinds import holds_opaque, kind_of
from refgen.glsl.check.qualifiers import require_word, words_of
from refgen.glsl.run import tree
from refgen.spelling import did_you_mean

Settings = Mapping[str, int]  # by name in lower case. A qualifier that takes no value has 1.
_PLACES = {
    "default": "a declaration with no type", "variable": "a variable", "opaque": "an opaque variable",
    "block": "a block", "member": "a member of a block", "counter": "an atomic counter",
    "subpass": "a subpass input", "sampling": "a sampler", "texture": "a texture", "image": "an image",
    "tensor": "a tensor", "acceleration": "an acceleration structure",
}  # fmt: skip


def read_layout(
    qualifiers: syntax.Qualifiers,
    storage: str,
    context: Context,
    defaults: Settings | None = None,
    subject: Collection[str] = (),
) -> Settings:
    """The settings of a declaration. It also notes the location of a payload, for the calls that name it.

    `subject` says what is declared, in the words of the attribute `for`. Left out, it may be anything.
    """
    settings, known = dict(defaults or {}), context.catalog.words.layouts
    for item in qualifiers.layout:
        line, name = item.line, item.name.lower()
        context.require("a layout qualifier", line)
        if name not in known:
            context.reject(f"{item.name} is not a layout qualifier{did_you_mean(name, known)}", line)
            continue
        word, what = known[name], f"the layout qualifier {item.name}"
        require_word(word, what, context, line)
        if name == "location":
            _require_location(storage, context, line)
        if not word.holds_for("on", storage):
            context.reject(f"{what} is for {' or '.join(word.attributes['on'])}, not {storage}", line)
        if subject and "for" in word.attributes:
            _check_subject(word, what, subject, context, line)
        if rival := chosen(settings, word.one("rivals"), context):
            del settings[rival.name.lower()]
        settings[name] = _value(item, word, context)
    _check_company(qualifiers, settings, context)
    for word in words_of(qualifiers, context, "storage"):
        if word.one("slot") and "location" in settings:
            slot = word.one("slot"), settings["location"]
            if subject and slot in context.slots:
                context.reject(
                    f"another {slot[0]} variable has the location {slot[1]}", qualifiers.layout[0].line
                )
            context.slots.add(slot)
    return settings


def subject_of(type: Type) -> tuple[str, ...]:
    """What a variable of this type is, for `read_layout`."""
    if kind_of(type) == "unknown":
        return ()
    is_opaque = holds_opaque(type) or kind_of(type) == "foreign"
    return ("variable", *["opaque", kind_of(type)] * is_opaque, *["arrays"] * isinstance(type, ArrayOf))


def _value(item: syntax.LayoutItem, word: Word, context: Context) -> int:
    line, written, node = item
    if (node is None) == ("value" in word.attributes):
        context.reject(f"the layout qualifier {written} {'takes no' if node else 'needs a'} value", line)
    if node is None:
        return 1
    if word.one("value") == "variable":
        _check_read_only(node, written, context)
        return 1
    number = check_integer(node, context, f"the value of {written}")
    if not isinstance(node, syntax.Literal):
        context.require("an expression as a layout's value", line)
    if number < 0:
        context.reject(f"{written.lower()} cannot be negative", line)
    if word.one("value") == "positive" and not number:
        context.reject(f"{written} must be at least 1", line)
    if word.one("value") == "power_of_two" and number.bit_count() != 1:
        context.reject(f"{written} must be a power of two", line)
    return number


def _check_read_only(node: syntax.Expression, name: str, context: Context) -> None:
    value = check_value(node, context)
    is_fixed = isinstance(value, tree.Constant)
    if isinstance(value, tree.Access) and isinstance(value.root, tree.StoredVariable):
        is_fixed = value.root.storage not in tree.WRITABLE or "readonly" in value.qualifiers
    if not (is_fixed and is_integer(value.type)):
        context.reject(f"the value of {name} must be an integer that is constant or read-only", node.line)


def _check_subject(word: Word, what: str, subject: Collection[str], context: Context, line: int) -> None:
    allowed = [each for each in word.attributes["for"] if each != "arrays"]
    if set(allowed).isdisjoint(subject):
        places = " or ".join(_PLACES.get(each, each) for each in allowed)
        context.reject(f"{what} belongs on {places}", line)
    elif "arrays" in word.attributes["for"] and not {"arrays", "default"}.intersection(subject):
        context.reject(f"{what} belongs on an array", line)


def _check_company(qualifiers: syntax.Qualifiers, settings: Settings, context: Context) -> None:
    """Some qualifiers need others beside them, and some rule others out."""
    for line, written, _ in qualifiers.layout:
        word = context.catalog.words.layouts.get(written.lower())
        attributes = word.attributes if word else {}
        for other in attributes.get("with", ()):
            if other not in settings:
                context.reject(f"the layout qualifier {written} needs {other} too", line)
        for other in attributes.get("without", ()):
            if other in settings:
                context.reject(f"a declaration cannot have both {written} and {other}", line)


def _require_location(storage: str, context: Context, line: int) -> None:
    """The inputs of the first stage and the outputs of the last could have one before anything else."""
    is_at_end = (context.stage, storage) in (("vertex", "in"), ("fragment", "out"))
    if storage == "uniform":
        context.require("a location on a uniform", line)
    elif storage in ("in", "out") and context.stage and not is_at_end:
        context.require("a location on what passes between stages", line)


def chosen(settings: Settings, group: str, context: Context) -> Word | None:
    """The one that holds among a group of rivals, such as the formats of an image."""
    words = (context.catalog.words.layouts[name] for name in settings)
    return next((word for word in words if group and word.one("rivals") == group), None)
