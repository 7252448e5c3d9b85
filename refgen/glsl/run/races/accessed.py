"""What the interpreter tells the detector of. It is apart so that `eval` need not import the detector."""

from typing import NamedTuple

from refgen.glsl.run.layout import Layout
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array


class Accessed(NamedTuple):
    """Scalars of one type that some invocations touch at once."""

    variable: StoredVariable
    layout: Layout  # of one scalar
    addresses: Array  # the last axis is the invocation
    invocations: Array
    line: int
