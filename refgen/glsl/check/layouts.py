"""Layout qualifiers."""

from collections.abc import Mapping

from refgen.glsl import syntax
from refgen.glsl.catalog.words import Word
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_integer
from refgen.glsl.check.qualifiers import require_word, words_of
from refgen.spelling import did_you_mean

Settings = Mapping[str, int]  # by name in lower case. A qualifier that takes no value has 1.


def read_layout(
    qualifiers: syntax.Qualifiers, storage: str, context: Context, defaults: Settings | None = None
) -> Settings:
    """The settings of a declaration. It also notes the location of a payload, for the calls that name it."""
    settings = dict(defaults or {})
    for line, written, value in qualifiers.layout:
        context.require("a layout qualifier", line)
        known, name = context.catalog.words.layouts, written.lower()
        number = check_integer(value, context, f"the value of {written}") if value and name in known else 1
        if name not in known:
            context.reject(f"{written} is not a layout qualifier{did_you_mean(name, known)}", line)
            continue
        word, what = known[name], f"the layout qualifier {written}"
        require_word(word, what, context, line)
        if name == "location":
            _require_location(storage, context, line)
        if value and not isinstance(value, syntax.Literal):
            context.require("an expression as a layout's value", line)
        if not word.holds_for("on", storage):
            context.reject(f"{what} is for {' or '.join(word.attributes['on'])}, not {storage}", line)
        if (value is None) == ("value" in word.attributes):
            context.reject(f"{what} {'takes no' if value else 'needs a'} value", line)
        if number < 0:
            context.reject(f"{name} cannot be negative", line)
        if rival := chosen(settings, word.one("rivals"), context):
            del settings[rival.name.lower()]
        settings[name] = number
    for word in words_of(qualifiers, context, "storage"):
        if word.one("slot") and "location" in settings:
            context.slots.add((word.one("slot"), settings["location"]))
    return settings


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
