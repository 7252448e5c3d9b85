"""Layout qualifiers."""

import re
from collections.abc import Mapping

from refgen.glsl import syntax
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_integer
from refgen.glsl.errors import NotEmulated
from refgen.glsl.run.builtins.formats import FORMATS

Settings = Mapping[str, int]  # a qualifier that takes no value has 1

_WITH_VALUE = re.compile(
    r"binding|set|location|component|index|offset|align|local_size_[xyz](_id)?|constant_id|vertices|stream"
    r"|max_vertices|invocations|input_attachment_index|xfb_(buffer|offset|stride)"
)
_WITHOUT_VALUE = re.compile(
    r"shared|packed|std140|std430|(row|column)_major|push_constant|origin_upper_left|pixel_center_integer"
    r"|early_fragment_tests|depth_(any|greater|less|unchanged)|points|(lines|triangles)(_adjacency)?|quads"
    r"|isolines|(line|triangle)_strip|(equal|fractional_even|fractional_odd)_spacing|c?cw|point_mode"
)
_OF_EXTENSIONS = re.compile(
    r"scalar|buffer_reference\w*|local_size_variable|blend_support_\w+|num_views|post_depth_coverage|yuv"
    r"|r64u?i|bindless_\w+|bound_\w+|\w+(nv|ext|_interlock_(un)?ordered)"
)
# Of each group, the last one written holds.
_RIVALS = ({"shared", "packed", "std140", "std430"}, {"row_major", "column_major"}, set(FORMATS))


def read_layout(
    qualifiers: syntax.Qualifiers, context: Context, defaults: Settings | None = None
) -> Settings:
    settings = dict(defaults or {})
    for line, written, value in qualifiers.layout:
        name = written.lower()
        context.require("a binding" if name == "binding" else "a layout qualifier", line)
        if _WITH_VALUE.fullmatch(name):
            if value is None:
                context.reject(f"the layout qualifier {name} needs a value", line)
                continue
            settings[name] = check_integer(value, context, f"the value of {name}")
            if settings[name] < 0:
                context.reject(f"{name} cannot be negative", line)
        elif _WITHOUT_VALUE.fullmatch(name) or name in FORMATS:
            if value is not None:
                context.reject(f"the layout qualifier {name} takes no value", line)
            rivals = next((group for group in _RIVALS if name in group), set())
            settings = {other: number for other, number in settings.items() if other not in rivals} | {
                name: 1
            }
        elif _OF_EXTENSIONS.fullmatch(name):
            context.reject(f"the layout qualifier {written} is not emulated", line, NotEmulated)
        else:
            context.reject(f"{written} is not a layout qualifier", line)
    return settings
