"""Functions of whole vectors. A scalar counts as a vector of one component."""

import numpy as np

from refgen.glsl.run.builtins.registry import pure
from refgen.glsl.run.values import Array


@pure("dot")
def dot(x: Array, y: Array) -> Array:
    if x.ndim == 1:
        return np.asarray(x * y)
    if x.dtype.name == "bfloat16":  # Vulkan has it rounded once
        return dot(x.astype(np.float64), y.astype(np.float64)).astype(x.dtype)
    total: Array = x[0] * y[0]
    product = np.empty_like(total)  # one row at a time stays in the processor's cache
    for first, second in zip(x[1:], y[1:], strict=True):
        total += np.multiply(first, second, out=product)
    return total


@pure("length")
def length(x: Array) -> Array:
    if x.ndim == 1:
        return np.abs(x)
    squares = dot(x, x)
    return np.sqrt(squares, out=squares)


@pure("distance")
def distance(p0: Array, p1: Array) -> Array:
    return length(p0 - p1)


@pure("cross")
def cross(x: Array, y: Array) -> Array:
    return np.stack([x[i] * y[j] - y[i] * x[j] for i, j in ((1, 2), (2, 0), (0, 1))])


@pure("normalize")
def normalize(x: Array) -> Array:
    return x / length(x)


@pure("faceforward")
def face_forward(normal: Array, incident: Array, reference: Array) -> Array:
    return np.where(dot(reference, incident) < 0, normal, -normal)


@pure("reflect")
def reflect(incident: Array, normal: Array) -> Array:
    return np.asarray(incident - 2 * dot(normal, incident) * normal)


@pure("refract")
def refract(incident: Array, normal: Array, eta: Array) -> Array:
    eta = eta.astype(incident.dtype, copy=False)
    cosine = dot(normal, incident)
    k = 1 - eta * eta * (1 - cosine * cosine)
    return np.where(k < 0, 0, eta * incident - (eta * cosine + np.sqrt(k)) * normal)
