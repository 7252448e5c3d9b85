"""A run's results, in words."""

from collections.abc import Iterator

import numpy as np

from refgen.glsl.catalog.types import ArrayOf
from refgen.glsl.run.dispatch.coverage import Covered
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Fault, Run
from refgen.glsl.run.printing import literal
from refgen.glsl.run.values import Mask

_SHOWN_ELEMENTS = 16
_SHOWN_REGIONS = 8


def totals(run: Run) -> str:
    faults = f"faults on {_counted(len({fault.place for fault in run.faults}), 'line')}"
    return f"Ran {_counted(run.invocations, 'invocation')}: {faults if run.faults else 'no faults'}."


def fault_text(fault: Fault) -> str:
    others = f", and {_counted(fault.count - 1, 'more time')}" if fault.count > 1 else ""
    return f"{fault.message}\n  in {fault.invocation}{others}"


def contents(resources: Resources) -> Iterator[str]:
    """How each output begins."""
    for item in resources.program.interface:
        if item.kind == "counter" or (item.kind == "buffer" and resources.program.is_output(item)):
            text = literal(*resources.get(item.name, most=_SHOWN_ELEMENTS))
            if isinstance(item.type, ArrayOf):
                length = resources.length(item)
                more = ", ..." if length > _SHOWN_ELEMENTS else ""
                text = f"{ArrayOf(item.type.element, length)}({text.partition('(')[2][:-1]}{more})"
            yield f"{item.name} = {text}"


def coverage_text(result: Covered) -> str:
    item = result.item
    total = _counted(result.unwritten.size, "texel" if item.kind == "image" else "element")
    name = item.name + (
        "" if item.binding is None else f" (binding {f'{item.set}.' if item.set else ''}{item.binding})"
    )
    findings = [
        f"\n  {np.count_nonzero(mask)} {what}: {_listed(mask, item.kind)}"
        for mask, what in (
            (result.unwritten, "never written"),
            (result.contested, "written by several invocations"),
        )
        if mask.any()
    ]
    return f"{name}, {total}:" + ("".join(findings) or " fully covered, with no clash")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _listed(mask: Mask, kind: str) -> str:
    """The first few boxes of a mask, each by its first and last cell."""
    rest = mask.copy()
    texts: list[str] = []
    while rest.any() and len(texts) < _SHOWN_REGIONS:
        box = _first_box(rest)
        rest[box] = False
        corners = [[span.start for span in box], [span.stop - 1 for span in box]]
        texts.append(" to ".join(dict.fromkeys(_cell_name(corner, kind) for corner in corners)))
    return ", ".join(texts) + (f", and {np.count_nonzero(rest)} more" if rest.any() else "")


def _cell_name(indices: list[int], kind: str) -> str:
    if kind == "image" and len(indices) > 1:
        return str(tuple(reversed(indices)))
    return "".join(f"[{index}]" for index in indices)


def _first_box(mask: Mask) -> tuple[slice, ...]:
    """Grows from the first cell that is set along x, then y, then z, while all its cells are set."""
    box = [slice(int(at), int(at) + 1) for at in np.unravel_index(mask.argmax(), mask.shape)]
    for axis in reversed(range(mask.ndim)):
        start = box[axis].start
        box[axis] = slice(start, None)
        full = np.atleast_1d(
            mask[tuple(box)].all(tuple(other for other in range(mask.ndim) if other != axis))
        )
        box[axis] = slice(start, start + (len(full) if full.all() else int(full.argmin())))
    return tuple(box)
