"""The state of the compatibility profile that OpenGL works out from what the application sets.

The trait `from_NAME` says what each is made from. A run may be given that even if the shader does not use it.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from refgen.glsl.run import tree
from refgen.glsl.run.builtins.matrix import inverse
from refgen.glsl.run.data import Data
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Array

_COLOURS = ("ambient", "diffuse", "specular")


def ftransform(resources: Resources, call: tree.BuiltinCall, machine: Machine) -> Data:
    vertex, _ = resources.program.builtin_variables["gl_Vertex"]
    return _transformed(_model_view_projection(resources), np.asarray(machine.values[vertex]))


def _given(name: str, resources: Resources) -> Array:
    item = resources.program.item(name)
    assert item
    return np.asarray(resources.value(item))


def _matrix(name: str, resources: Resources) -> Array:
    """One of the matrices that the application sets. At first they are the identity."""
    item = resources.program.item(name)
    assert item
    unset = 0 if item in resources.values else np.identity(4, np.float32)[..., None]
    return np.asarray(_given(name, resources) + unset)


def _transformed(matrix: Array, vector: Array) -> Array:
    return np.asarray((matrix * vector[:, None]).sum(0))


def _model_view_projection(resources: Resources) -> Array:
    projection = _matrix("gl_ProjectionMatrix", resources)
    return np.array([_transformed(projection, column) for column in _matrix("gl_ModelViewMatrix", resources)])


def _variant(base: Callable[[Resources], Array], suffix: str, resources: Resources) -> Array:
    """Of a matrix, or of each in an array."""
    matrices = base(resources)
    if "Inverse" in suffix:
        matrices = np.array([inverse(each) for each in matrices.reshape(-1, 4, 4, 1)]).reshape(matrices.shape)
    return matrices.swapaxes(-2, -3) if "Transpose" in suffix else matrices


def _normal_matrix(resources: Resources) -> Array:
    return inverse(_matrix("gl_ModelViewMatrix", resources)[:3, :3]).swapaxes(0, 1)


def _normal_scale(resources: Resources) -> Array:
    """The reciprocal of the length that the normal matrix gives the z axis."""
    return np.asarray(1 / np.linalg.norm(_normal_matrix(resources)[2], axis=0))


def _light_products(material: str, resources: Resources) -> Data:
    return tuple(
        _given(f"gl_LightSource[].{colour}", resources) * _given(f"{material}.{colour}", resources)
        for colour in _COLOURS
    )


def _scene_colour(material: str, resources: Resources) -> Data:
    ambient = _given(f"{material}.ambient", resources) * _given("gl_LightModel.ambient", resources)
    return (_given(f"{material}.emission", resources) + ambient,)


FIXED_FUNCTION_STATE: dict[str, Callable[[Resources], Data]] = {
    "gl_NormalMatrix": _normal_matrix,
    "gl_NormalScale": _normal_scale,
}
_MATRICES: dict[str, Callable[[Resources], Array]] = {
    "gl_ModelViewProjectionMatrix": _model_view_projection,
    **{
        name: partial(_matrix, name)
        for name in ("gl_ModelViewMatrix", "gl_ProjectionMatrix", "gl_TextureMatrix")
    },
}
for _name, _base in _MATRICES.items():
    for _suffix in ("", "Inverse", "Transpose", "InverseTranspose"):
        FIXED_FUNCTION_STATE[_name + _suffix] = partial(_variant, _base, _suffix)
for _side in ("Front", "Back"):
    FIXED_FUNCTION_STATE[f"gl_{_side}LightProduct"] = partial(_light_products, f"gl_{_side}Material")
    FIXED_FUNCTION_STATE[f"gl_{_side}LightModelProduct"] = partial(_scene_colour, f"gl_{_side}Material")
