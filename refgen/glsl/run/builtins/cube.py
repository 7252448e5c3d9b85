"""The geometry of a cube map."""

import numpy as np

from refgen.glsl.run.values import Array

_X, _Y, _Z = np.eye(3, dtype=np.float32)
# For each face: the directions in which its s and t grow, and its outward normal.
_FRAMES = np.array(
    [(-_Z, -_Y, _X), (_Z, -_Y, -_X), (_X, _Z, _Y), (_X, -_Z, -_Y), (_X, -_Y, _Z), (-_X, -_Y, -_Z)]
).transpose(1, 2, 0)


def face_towards(direction: Array) -> Array:
    """The face that each direction meets. On an edge, Z wins over Y, and Y over X."""
    x, y, z = np.abs(direction)
    is_z, is_y = (z >= np.maximum(x, y)) | np.isnan(z), (y >= x) | np.isnan(y)
    is_negative = direction < 0
    return np.asarray(np.where(is_z, 4 + is_negative[2], np.where(is_y, 2 + is_negative[1], is_negative[0])))


def _in_frame(face: Array, vector: Array) -> Array:
    return np.asarray((_FRAMES.take(face, axis=2) * vector).sum(axis=1))


def project(face: Array, direction: Array) -> Array:
    """Where a direction meets its face, as s and t from 0 to 1."""
    local = _in_frame(face, direction)
    return np.asarray((local[:2] / local[2] + 1) / 2)


def project_gradient(face: Array, direction: Array, gradient: Array) -> Array:
    """How fast s and t change when the direction changes by `gradient`."""
    local, change = _in_frame(face, direction), _in_frame(face, gradient)
    return np.asarray((change[:2] - local[:2] / local[2] * change[2]) / (2 * local[2]))


def fold(face: Array, column: Array, row: Array, size: Array) -> tuple[Array, Array, Array]:
    """The face, column and row of a texel that may lie one step beyond an edge of `face`."""
    s_axis, t_axis, normal = _FRAMES.take(face, axis=2)
    direction = s_axis * (2 * column + 1 - size) + t_axis * (2 * row + 1 - size) + normal * size
    face = face_towards(direction)
    column, row = np.clip(project(face, direction) * size, 0, size - 1).astype(np.intp)
    return face, column, row
