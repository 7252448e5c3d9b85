"""The scene that `// <=` comments give an acceleration structure: an instance to a line."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from refgen.examples.marks import split_list
from refgen.glsl.catalog.types import FLOAT, UINT, Type
from refgen.glsl.emulator import Geometry, Instance
from refgen.glsl.errors import GlslError
from refgen.glsl.run.data import Data
from refgen.glsl.run.values import Array
from refgen.spelling import did_you_mean

_VEC3 = FLOAT.shaped(3)
_GEOMETRY = re.compile(r"(?P<nonopaque>nonopaque +)?(?P<shape>\w+) *\((?P<points>.*)\)")
_POINTS = {"triangles": 3, "quads": 4, "boxes": 2}  # in each primitive
_NUMBERS = ("mask", "custom_index", "record_offset")
_PLACEMENT = {"transform": FLOAT.shaped(4, 3), "scale": _VEC3, "translate": _VEC3}
_FLAGS = ("force_opaque", "force_no_opaque", "flip_facing", "cull_disable")

Evaluate = Callable[[str, Type], Data]


def read_instance(text: str, evaluate: Evaluate) -> Instance:
    """Such as `nonopaque triangles(vec3(0), vec3(1, 0, 0), vec3(0, 1, 0)), translate = vec3(2), mask = 1`."""
    geometries: list[Geometry] = []
    settings: dict[str, Any] = {}
    for part in split_list(text):
        name, equals, value = (each.strip() for each in part.partition("="))
        if match := _GEOMETRY.fullmatch(part):
            geometries.append(
                Geometry(_points(match["shape"], match["points"], evaluate), not match["nonopaque"])
            )
        elif name in settings:
            raise GlslError(f"{name} is given twice")
        elif part in _FLAGS:
            settings[part] = True
        elif equals and name in _NUMBERS:
            settings[name] = np.asarray(evaluate(value, UINT)).item()
        elif equals and name in _PLACEMENT:
            settings[name] = np.asarray(evaluate(value, _PLACEMENT[name]))[..., 0]
        else:
            hint = did_you_mean(name, [*_NUMBERS, *_PLACEMENT, *_FLAGS])
            raise GlslError(f"`{part}` is not a geometry, a flag or a setting such as `mask = 1`{hint}")
    if not geometries:
        raise GlslError(
            "an instance needs a geometry, such as triangles(vec3(0), vec3(1, 0, 0), vec3(0, 1, 0))"
        )
    transform = settings.pop("transform", np.eye(4, 3)).T * np.append(settings.pop("scale", np.ones(3)), 1)
    transform[:, 3] += settings.pop("translate", 0)
    return Instance(geometries, transform, **settings)


def _points(shape: str, text: str, evaluate: Evaluate) -> Array:
    if shape not in _POINTS:
        raise GlslError(f"{shape} is not one of {', '.join(_POINTS)}")
    points = np.array([np.asarray(evaluate(point, _VEC3))[:, 0] for point in split_list(text)])
    if len(points) % _POINTS[shape]:
        raise GlslError(f"{shape} takes {_POINTS[shape]} points for each, but is given {len(points)}")
    primitives = points.reshape(-1, _POINTS[shape], 3)
    return primitives[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3) if shape == "quads" else primitives
