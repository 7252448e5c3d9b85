"""What the interpreter tells the detector of. It is apart so that `eval` need not import the detector."""

from typing import NamedTuple

from refgen.glsl.run.program import Item
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array


class Accessed(NamedTuple):
    """Scalars of one type, or texels, that some invocations touch at once."""

    holder: StoredVariable | Item  # an item is an image or a counter
    size: int  # of one scalar, in bytes; 1 for a texel
    addresses: Array  # the last axis is the invocation
    invocations: Array
    line: int
    qualifiers: frozenset[str]  # the memory qualifiers of the variable that is used
