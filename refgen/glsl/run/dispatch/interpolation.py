"""The interpolateAt functions. A pixel has one sample, at its centre, and the primitive covers all of it."""

import numpy as np

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, lane_count
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.interpret.expressions import evaluate, evaluate_basic
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Value

POSITION = tree.StoredVariable("gl_FragCoord", FLOAT.shaped(4), "in")  # even where the shader does not use it
_FARTHEST_OFFSET = 0.5  # that every GPU supports


def at_centre(call: tree.BuiltinCall, machine: Machine) -> Data:
    _input_of(call)
    value, *_ = (evaluate(argument, machine) for argument in call.arguments)
    return value


def at_offset(resources: Resources, call: tree.BuiltinCall, machine: Machine) -> Data:
    """Evaluates the first argument with its input's function applied to another place."""
    variable, offset = _input_of(call), evaluate_basic(call.arguments[1], machine)
    message = f"{call.overload.name} has an offset beyond half a pixel, which not every GPU supports"
    machine.report(np.asarray((abs(offset) > _FARTHEST_OFFSET).any(0)), "undefined", message, call.line)
    position = np.array(machine.values[POSITION])
    position[0] += offset[0]
    position[1] += -offset[1] if resources.program.origin_upper_left else offset[1]
    items = [item for item in resources.program.items if item.variable is variable]
    moved = []
    for item in items:
        value = resources.value(item)
        if not callable(value) and lane_count(value) > 1:
            raise NotEmulated(
                f"{call.overload.name} needs {item.name} as a function of gl_FragCoord", call.line
            )
        moved.append(value(Value(FLOAT.shaped(4), position)) if callable(value) else value)
    if not items:
        raise NotEmulated(f"{call.overload.name} of {variable.name} is not emulated", call.line)
    at_pixel = machine.values[variable]
    machine.values[variable] = moved[0] if items[0].member is None else tuple(moved)
    result = evaluate(call.arguments[0], machine)
    machine.values[variable] = at_pixel
    return result


def _input_of(call: tree.BuiltinCall) -> tree.StoredVariable:
    interpolant = call.arguments[0]
    root = interpolant.root if isinstance(interpolant, tree.Access) else None
    if not isinstance(root, tree.StoredVariable) or root.storage != "in":
        raise GlslError(f"{call.overload.name} needs an input of the shader as its first argument", call.line)
    return root
