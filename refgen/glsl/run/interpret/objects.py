"""Ray queries and hit objects, which built-ins change in place."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from refgen.glsl.run import tree
from refgen.glsl.run.data import lane_count, widened
from refgen.glsl.run.interpret.expressions import locate
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Array


def words_of(variable: tree.StoredVariable, machine: Machine) -> Array:
    """An object's own words, with a column for each lane."""
    if lane_count(machine.values[variable]) < machine.size:
        machine.values[variable] = widened(machine.values[variable], machine.size)
    return np.asarray(machine.values[variable])


@contextmanager
def opened(argument: tree.Expression, machine: Machine) -> Iterator[Array]:
    """The words of the object that an argument names, to read or to change in the active lanes."""
    assert isinstance(argument, tree.Access) and isinstance(argument.root, tree.StoredVariable)
    if not argument.steps:
        yield words_of(argument.root, machine)
        return
    place = locate(argument, machine)
    words = np.asarray(widened(place.load(), machine.size))
    yield words
    place.store(words)


def scene_spans(handles: Array, machine: Machine) -> Array:
    """For each lane's acceleration structure, the number of its first primitive and the end."""
    world, scenes = machine.host.world, machine.host.handles
    assert world
    # A lane that is masked off may hold any handle.
    return np.array([world.span(each) for each in scenes], np.int32).T.take(handles, 1, mode="clip")
