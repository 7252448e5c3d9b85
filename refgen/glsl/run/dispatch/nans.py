"""Finds where the first NaN that reaches an output was made.

A run only looks at what it stores. If that has a NaN, the run is repeated until then, from the same memory,
with the number of the line that makes each NaN in the NaN's spare bits. Arithmetic hands those bits on, so
a NaN that is thrown away gets no blame.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Opaque
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins
from refgen.glsl.run.data import Data, each_leaf, leaves
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import Options, Runner
from refgen.glsl.run.encodings import is_numpy_float
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Array, Mask, unsigned

_TAG_BITS = 9  # all that a float16_t can spare
_GIVEN = (1 << _TAG_BITS) - 1  # the tag of a NaN that the shader did not make


class _Site(NamedTuple):
    line: int
    message: str
    makers: Mask  # of all the invocations of the run


class _Traced(Exception):
    """Ends the second run."""


def with_first_nan(
    dispatch: Callable[[Options], Run],
    repeat: Callable[[Options], Run],
    resources: Resources,
    options: Options,
) -> Run:
    """What `dispatch` gives, with a note if a NaN reaches a buffer, an image or an output."""
    if not options.notes_values:
        return dispatch(options)
    arrays = list(_written_arrays(resources))
    before = [array.copy() if unsigned(array).any() else 0 for array in arrays]
    seen: list[bool] = []

    def look(machine: Machine, data: Data) -> None:
        if not seen and (_nan_lanes(data) & machine.live).any():
            seen.append(True)

    run = dispatch(replace(options, on_start=lambda runner: setattr(runner.host, "on_store", look)))
    if seen:
        after, tracer = [array.copy() for array in arrays], _Tracer()
        _restore(arrays, before)
        try:
            with suppress(_Traced, GlslError):  # a shader that reads a NaN's bits may take another way
                repeat(replace(options, watch=(), on_print=None, on_start=tracer.attach))
        finally:
            _restore(arrays, after)
        run.notes = sorted([*run.notes, *tracer.runner.notes("nan")], key=lambda note: note.line)
    return run


class _Tracer:
    runner: Runner

    def __init__(self) -> None:
        self._sites: list[_Site] = []  # the tag of each is its position plus one
        self._tags: dict[tuple[int, str], int] = {}

    def attach(self, runner: Runner) -> None:
        self.runner = runner
        runner.host.on_store, runner.host.trace_nan = self._stored, self._computed

    def _computed(
        self, machine: Machine, operands: Sequence[object], result: Data, line: int, overload: Overload | None
    ) -> Data:
        """`result`, with a tag on each NaN that has none. A constant has no operands."""
        untagged = _untagged_lanes(result) & machine.mask
        if not untagged.any():
            return result
        floats = [each for each in operands if isinstance(each, np.ndarray) and _holds_tags(each)]
        tags = np.zeros(machine.size, np.int64)
        for operand in floats:
            handed_on = np.where(np.isnan(operand), _tags(operand, default=_GIVEN), 0)
            tags = np.maximum(tags, handed_on.reshape(-1, operand.shape[-1]).max(0))
        if overload and ("multiplies_matrices" in overload.traits or not builtins.is_pure(overload)):
            tags = np.where(tags, tags, (tags * machine.mask).max())  # it may come from another invocation
        if (operands and not floats) or (overload and _reads_resource(overload)):
            tags = np.where(tags, tags, _GIVEN)  # as from intBitsToFloat or a texture
        if (makers := untagged & (tags == 0)).any():
            has_infinity = any(np.isinf(each[..., makers.argmax() % each.shape[-1]]).any() for each in floats)
            cause = f"{overload.name if overload else 'this line'} makes a NaN from "
            cause += "an infinity" if has_infinity else "finite values"
            tags = np.where(makers, self._tag_for(line, cause, machine.invocations[makers]), tags)
        return each_leaf(lambda leaf: _tagged(leaf, tags), result)

    def _tag_for(self, line: int, cause: str, invocations: Array) -> int:
        if (line, cause) not in self._tags:
            if len(self._sites) + 1 == _GIVEN:
                return _GIVEN
            self._sites.append(_Site(line, cause, np.zeros(self.runner.run.invocations, bool)))
            self._tags[line, cause] = len(self._sites)
        tag = self._tags[line, cause]
        self._sites[tag - 1].makers[invocations] = True
        return tag

    def _stored(self, machine: Machine, data: Data) -> None:
        tags = np.full(machine.size, _GIVEN)
        for leaf in leaves(data):
            if _holds_tags(leaf):
                own = np.where(np.isnan(leaf), _tags(leaf, default=_GIVEN), _GIVEN)
                tags = np.minimum(tags, own.reshape(-1, leaf.shape[-1]).min(0))
        tags[~machine.live] = _GIVEN
        if (tag := int(tags.min())) <= len(self._sites):
            line, cause, makers = self._sites[tag - 1]
            storers = np.sort(machine.invocations[tags == tag])
            own = storers[makers[storers]]
            first = own[:1] if own.size else np.flatnonzero(makers)[:1]
            self.runner.on_note(first, "nan", f"{cause}, and it reaches an output", line)
            raise _Traced


def _reads_resource(overload: Overload) -> bool:
    return any(isinstance(type, Opaque) and type.kind != "cooperative" for type in overload.parameter_types)


def _holds_tags(values: Array) -> bool:
    """bfloat16 and the smaller floats have too few bits."""
    return is_numpy_float(values.dtype)


def _shift(values: Array) -> int:
    """A tag lies just below the bit that makes a NaN quiet, so a conversion to another float keeps it."""
    return int(np.finfo(values.dtype).nmant) - 1 - _TAG_BITS


def _tags(values: Array, default: int = 0) -> Array:
    tags = (unsigned(values) >> _shift(values)).astype(np.int64) & _GIVEN
    return np.where(tags, tags, default)


def _tagged(values: Array, tags: Array) -> Array:
    if not _holds_tags(values):
        return values
    bits = unsigned(values)
    with_tags = (bits | tags.astype(bits.dtype) << _shift(values)).view(values.dtype)
    return np.where(np.isnan(values) & (_tags(values) == 0), with_tags, values)


def _nan_lanes(data: Data, only: Callable[[Array], Mask] | None = None) -> Mask:
    lanes = np.zeros(1, bool)
    for leaf in leaves(data):
        if _holds_tags(leaf) and (nans := np.isnan(leaf)).any():
            lanes = lanes | (nans & only(leaf) if only else nans).reshape(-1, leaf.shape[-1]).any(0)
    return lanes


def _untagged_lanes(data: Data) -> Mask:
    return _nan_lanes(data, lambda leaf: np.asarray(_tags(leaf) == 0))


def _written_arrays(resources: Resources) -> Iterator[Array]:
    program = resources.program
    for block in program.blocks:
        if not program.written.isdisjoint(block.members):
            yield resources.storage(block).bytes
    for item in program.written:
        if item.kind == "image":
            resources.handle(item)  # gives it texels if it has none
            yield resources.images[item].texels
    yield from resources.counters.values()


def _restore(arrays: Sequence[Array], contents: Sequence[Array | int]) -> None:
    for array, content in zip(arrays, contents, strict=True):
        array[...] = content
