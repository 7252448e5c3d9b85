"""The values that `// =>` asks for, and whether they are what the author stated."""

import re
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from refgen.examples.errors import MarkError
from refgen.examples.inputs import constant, in_comment, marked_item
from refgen.examples.marks import Mark, split_list
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import DOUBLE, ArrayOf, Basic, Opaque, Type
from refgen.glsl.emulator import Item, Resources, Run
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.data import Data, each_leaf, in_lanes
from refgen.glsl.run.printing import Scalar, literal, scalars

MAX_LISTED = 256
SKIPPED = "_"
# So that a stated 0.5 does not pass for 0.54.
_LEAST_DECIMALS = 3
_NUMBER = re.compile(r"(?<![\w.])(?=\.?\d)\d*(?:\.(\d*))?(?:[eE]([+-]?\d{1,3}))?")


class Computed(NamedTuple):
    """The value in each invocation, or of each element. None where an invocation skipped the line."""

    type: Type
    values: Sequence[Data | None]

    def __str__(self) -> str:
        texts = [SKIPPED if value is None else literal(self.type, value) for value in self.values]
        return texts[0] if len(texts) == 1 else re.sub(r"(?<=\d)u\b", "", ", ".join(texts))


def computed_at(mark: Mark, resources: Resources, run: Run, invocations: Sequence[int] | None) -> Computed:
    """With no `invocations`, it lists all that the run recorded."""
    item = marked_item(resources.program, mark)
    if item and item.kind == "image":
        return _texels(item, resources, mark)
    if item and item.kind in ("buffer", "counter"):
        type, data = resources.get(item.name)
        if not isinstance(type, ArrayOf):
            return Computed(type, [data])
        elements = _listed(range(type.length or 0), mark)
        return Computed(type.element, [each_leaf(itemgetter(index), data) for index in elements])
    trace = run.outputs.get(item.name) if item else run.watched.get(mark.line)
    if not trace or not trace.reached[invocations or slice(None)].any():
        raise MarkError("no invocation computes a value on this line", mark.line)
    lanes = _listed(invocations or range(len(trace.reached)), mark)
    return Computed(
        trace.type, [in_lanes(trace.data, np.array([i])) if trace.reached[i] else None for i in lanes]
    )


def _listed(indices: Sequence[int], mark: Mark) -> Sequence[int]:
    if not 0 < len(indices) <= MAX_LISTED:
        raise MarkError(f"a result lists 1 to {MAX_LISTED} values, but this has {len(indices):,}", mark.line)
    return indices


def _texels(item: Item, resources: Resources, mark: Mark) -> Computed:
    if item not in resources.images:
        raise MarkError("give the image a size first, as in `// <= 2x2: vec4(0) =>`", mark.line)
    assert isinstance(item.type, Opaque)
    texels = resources.images[item].texels.reshape(-1, 4, 1)
    rows = _listed(range(len(texels)), mark)
    if item.format and len(FORMATS[item.format].bits) == 1 and "vec4" not in (mark.stated or ""):
        return Computed(Basic(item.type.scalar), [texels[row, 0] for row in rows])
    return Computed(Basic(item.type.scalar, (4,)), [texels[row] for row in rows])


def agrees(mark: Mark, computed: Computed, catalog: Catalog) -> bool:
    stated = split_list(mark.stated or "")
    if len(stated) == 1 and isinstance(computed.type, Basic):
        stated *= len(computed.values)
    elif isinstance(computed.type, ArrayOf) and len(computed.values) == 1 and len(stated) > 1:
        stated = [f"{{{mark.stated}}}"]
    with in_comment(mark.line):
        pairs = zip(stated, computed.values, strict=False)
        return len(stated) == len(computed.values) and all(
            _same(text, computed.type, data, catalog) for text, data in pairs
        )


def _same(text: str, type: Type, data: Data | None, catalog: Catalog) -> bool:
    if data is None or text == SKIPPED:
        return data is None and text == SKIPPED
    if text == literal(type, data):  # which covers inf and nan, for which GLSL has no words
        return True
    if isinstance(type, Basic) and type.scalar == DOUBLE.scalar:
        text = _NUMBER.sub(r"\g<0>lf", text.replace("lf", ""))
    actual, expected = scalars(type, data), scalars(type, constant(text, type, catalog))
    tolerances = [
        float(f"0.5e{int(exponent or 0) - max(len(decimals), _LEAST_DECIMALS)}")
        for decimals, exponent in _NUMBER.findall(text)
    ]
    if len(tolerances) != len(actual):
        tolerances = [min(tolerances, default=0)] * len(actual)
    return all(map(_within, actual, expected, tolerances))


def _within(actual: Scalar, expected: Scalar, tolerance: float) -> bool:
    if isinstance(actual, float) and isinstance(expected, float):
        return abs(actual - expected) <= tolerance * 1.001  # a tie may have been rounded either way
    return actual == expected
