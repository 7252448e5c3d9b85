"""The emulator's stated limits. Passing one raises `LimitExceeded`."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from refgen.glsl.errors import LimitExceeded

MAX_SOURCE_CHARACTERS = 2**20
MAX_NESTING = 500  # brackets, blocks, `else if` and chained operators, counted together
MAX_MACRO_TOKENS = 250_000  # read and produced by all the macro expansions of one source
MAX_STEPS = 3_000_000  # of one invocation: statements, operators and loop passes
# What other work counts as, so that the limit takes about the same time to reach in any shader
STEPS_FOR_ACCESS = 3  # to memory, an array or a struct
STEPS_FOR_CHECKED_OPERATOR = 4  # one that is undefined for some operands
STEPS_FOR_MATRIX_PRODUCT = 15
STEPS_FOR_CASE = 3
STEPS_FOR_CALL = 6
# The slower built-ins: those that take a cube map, else by a trait, else by their family in the catalog
STEPS_FOR_CUBE = 400
STEPS_FOR_TRAIT = {"very_slow": 400, "slow": 150, "moderate": 30, "quick": STEPS_FOR_CALL}
MAX_LOCAL_SIZE = (1024, 1024, 64)
MAX_GROUP_INVOCATIONS = 1024
MAX_GROUP_COUNT = 65_535  # on each axis
MAX_INVOCATIONS = 2**26  # in one run
MAX_SUBGROUP_SIZE = 128
MAX_PATCH_VERTICES = 32
MAX_EMITTED_SCALARS = 2**24  # in all the vertices that a run of a geometry shader emits
MAX_RASTER_PIXELS = 2**26  # that are tested against the triangles of one picture
MAX_MESH_GROUPS = 2**22  # that one task workgroup launches, which is all that Vulkan promises
MAX_TYPE_DEPTH = 16  # arrays and structs within one another
MAX_STRUCT_MEMBERS = 1024  # with those of the structs inside
MAX_VALUE_SCALARS = 2**16  # in one value that is not in a buffer
MAX_PRIVATE_SCALARS = 2**24  # in all the variables of all the invocations of a workgroup
MAX_SHARED_BYTES = 2**16
MAX_RESOURCE_BYTES = 2**28  # in one buffer or image
MAX_TOTAL_BYTES = 2**29  # in all of them
MAX_WATCHED_SCALARS = 2**24  # in the buffers in which races are looked for
MAX_BINDINGS = 1024  # blocks; and samplers, images and counters
MAX_SCENE_PRIMITIVES = 2**20  # triangles and boxes, counted once for each instance
MAX_RAY_DEPTH = 31  # of traces within one another
MAX_CALLABLE_DEPTH = 31
MAX_ATTRIBUTE_BYTES = 32  # of a hit, which is all that Vulkan promises
RAY_STATE_WORDS = 33  # the scalars that a ray query or a hit object counts as

_FRAMES_PER_LEVEL = 10


class _RecursionLimit:
    """Python's limit is one for all threads, so the first to enter raises it and the last restores it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._before = 0

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._before = sys.getrecursionlimit()
                sys.setrecursionlimit(self._before + MAX_NESTING * _FRAMES_PER_LEVEL)
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                sys.setrecursionlimit(self._before)


_RAISED_LIMIT = _RecursionLimit()


@contextmanager
def room_to_nest() -> Iterator[None]:
    """Let Python recurse as deeply as the nesting limit needs."""
    try:
        with _RAISED_LIMIT:
            yield
    except RecursionError:
        # Each function is within the limit, but a chain of calls adds their depths up.
        raise LimitExceeded(f"calls and blocks nest past the limit of {MAX_NESTING} levels") from None
