"""Matrix functions. A matrix is indexed by column, then row."""

import numpy as np

from refgen.glsl.run.builtins.registry import PURE, pure
from refgen.glsl.run.values import Array

PURE.update(matrixCompMult=np.multiply)


@pure("outerProduct")
def outer_product(column: Array, row: Array) -> Array:
    return np.asarray(row[:, None] * column[None])


@pure("transpose")
def transpose(m: Array) -> Array:
    return m.swapaxes(0, 1)


@pure("determinant")
def determinant(m: Array) -> Array:
    return _Minors(m).whole().astype(m.dtype, copy=False)


@pure("inverse")
def inverse(m: Array) -> Array:
    minors = _Minors(m)
    indices = range(len(m))
    adjugate = np.array([[minors.cofactor(row, column) for row in indices] for column in indices])
    return np.asarray(adjugate / minors.whole(), m.dtype)


class _Minors:
    """Determinants of the parts of a matrix, in double precision.

    Expanding by cofactors is several times quicker than np.linalg on many small matrices, is exact for small
    whole numbers, and lets a singular matrix in one lane leave the others alone.
    """

    def __init__(self, m: Array) -> None:
        self.m = m.astype(np.float64, copy=False)
        self.indices = tuple(range(len(m)))
        self.known: dict[tuple[tuple[int, ...], tuple[int, ...]], Array] = {}

    def whole(self) -> Array:
        return self.minor(self.indices, self.indices)

    def cofactor(self, column: int, row: int) -> Array:
        minor = self.minor(_without(self.indices, column), _without(self.indices, row))
        return 0 - minor if (column + row) % 2 else minor

    def minor(self, columns: tuple[int, ...], rows: tuple[int, ...]) -> Array:
        if (columns, rows) not in self.known:
            total = self.m[columns[0], rows[0]]
            if len(rows) > 1:
                terms = [self.m[columns[0], r] * self.minor(columns[1:], _without(rows, r)) for r in rows]
                total = sum(terms[::2]) - sum(terms[1::2])
            self.known[columns, rows] = total
        return self.known[columns, rows]


def _without(indices: tuple[int, ...], dropped: int) -> tuple[int, ...]:
    return tuple(index for index in indices if index != dropped)
