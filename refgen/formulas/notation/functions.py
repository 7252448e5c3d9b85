"""The functions of mathematics, on float64 arrays whose last axis is the sample."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from refgen.formulas.notation.parser import TRANSPOSE, TRIGONOMETRY
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Array

CONSTANTS = {"e": np.e, "π": np.pi, "pi": np.pi, "NaN": np.nan, "∞": np.inf, "true": True, "false": False}


def dot(x: Array, y: Array) -> Array:
    if x.shape[:-1] != y.shape[:-1] or x.ndim > 2:
        raise GlslError("a dot product needs two vectors of one size")
    return np.asarray(np.atleast_2d(x * y).sum(axis=0))


def norm(x: Array) -> Array:
    return np.asarray(np.sqrt(dot(x, x)))


def cross(x: Array, y: Array) -> Array:
    return np.cross(x, y, axis=0)


def determinant(m: Array) -> Array:
    return np.asarray(np.linalg.det(np.moveaxis(m, -1, 0)))


def inverse(m: Array) -> Array:
    matrices = np.moveaxis(m, -1, 0)
    is_regular = np.abs(np.linalg.det(matrices))[:, None, None] > 0
    matrices = np.where(is_regular, matrices, np.eye(len(m)))
    inverses = np.linalg.inv(matrices)
    inverses += inverses @ (np.eye(len(m)) - matrices @ inverses)  # Newton's step corrects the small entries
    return np.moveaxis(np.where(is_regular, inverses, np.nan), 0, -1)


def transpose(m: Array) -> Array:
    """A matrix is (columns, rows, samples), so a vector becomes a matrix of one row."""
    return m[:, None] if m.ndim == 2 else m.swapaxes(0, 1)


def matrix_product(a: Array, b: Array) -> Array:
    left, right = (m if m.ndim == 3 else m[None] for m in (a, b))
    if len(left) != right.shape[1]:
        raise GlslError("the sizes in a matrix product do not match")
    product: Array = np.einsum("kr...,ck...->cr...", left, right)
    return product[0] if b.ndim == 2 and product.shape[1] > 1 else product[0, 0] if b.ndim == 2 else product


def stack(*parts: Array) -> Array:
    return parts[0] if len(parts) == 1 else np.stack(np.broadcast_arrays(*parts))


FUNCTIONS: dict[str, Callable[..., Array]] = {
    "sqrt": np.sqrt,
    "root": lambda x, n: x ** (1 / n),
    "exp": np.exp,
    "ln": np.log,
    "log": np.log,
    "log2": np.log2,
    "log_": lambda x, base: np.log(x) / np.log(base),
    "abs": np.abs,
    "sgn": np.sign,
    "sign": np.sign,
    "floor": np.floor,
    "ceil": np.ceil,
    "min": lambda *parts: reduce(np.minimum, parts),
    "max": lambda *parts: reduce(np.maximum, parts),
    "clamp": lambda x, low, high: np.minimum(np.maximum(x, low), high),
    "cot": lambda x: 1 / np.tan(x),
    "sec": lambda x: 1 / np.cos(x),
    "csc": lambda x: 1 / np.sin(x),
    "dot": dot,
    "norm": norm,
    "length": norm,
    "det": determinant,
    TRANSPOSE: transpose,
    "√": np.sqrt,
    "⌊": np.floor,
    "⌈": np.ceil,
    "‖": norm,
    "||": norm,
    "⟨": dot,
    "vec": stack,
    "mat": stack,
}
for _name in TRIGONOMETRY:
    FUNCTIONS[_name] = getattr(np, _name)
    FUNCTIONS[f"arc{_name}"] = FUNCTIONS[f"ar{_name}"] = getattr(np, f"arc{_name}")

# Those that lose no digits
EXACT = frozenset(
    {"abs", "⌊", "⌈", "sgn", "sign", "floor", "ceil", "min", "max", "clamp", "vec", "mat", TRANSPOSE}
)
