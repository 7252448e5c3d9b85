"""The value of a `rayQueryEXT` or a `hitObjectEXT`: rows of 32-bit words, with a column for each lane."""

from enum import IntEnum

import numpy as np

from refgen.glsl.limits import MAX_ATTRIBUTE_BYTES, RAY_STATE_WORDS
from refgen.glsl.run.values import Array, Mask

FRONT_FACING, BACK_FACING = 0xFE, 0xFF  # the hit kinds of triangles
MAX_HIT_KIND = 127  # of a procedural hit


class RayFlag:
    """It is no enum, whose members NumPy would widen."""

    OPAQUE = 1
    NO_OPAQUE = 2
    FIRST_HIT = 4
    SKIP_CLOSEST_HIT = 8
    CULL_BACK = 16
    CULL_FRONT = 32
    CULL_OPAQUE = 64
    CULL_NO_OPAQUE = 128
    SKIP_TRIANGLES = 256
    SKIP_BOXES = 512


class Status(IntEnum):
    UNSET = 0
    # Of a query
    READY = 1
    AT_CANDIDATE = 2
    FINISHED = 3
    # Of a hit object
    EMPTY = 4
    MISS = 5
    HIT = 6


class Intersection:
    def __init__(self, words: Array) -> None:
        self.words = words
        self.primitive: Array = words[0]  # its number in the `World`
        self.t: Array = words[1].view(np.float32)  # with no committed hit, the far end of the ray
        self.kind: Array = words[2].view(np.uint32)
        self.barycentrics = words[3:5].view(np.float32)


class RayState:
    """Names for the rows. Each is a view, so writing to it changes the words."""

    def __init__(self, words: Array) -> None:
        self.words = words
        self.status = words[0]
        self.flags: Array = words[1].view(np.uint32)
        self.cull_mask: Array = words[2].view(np.uint32)
        self.origin, self.direction = words[3:6].view(np.float32), words[6:9].view(np.float32)
        self.t_min: Array = words[9].view(np.float32)
        self.cursor, self.end = words[10:12]  # the primitives that are still to be offered
        self.candidate, self.committed = Intersection(words[12:17]), Intersection(words[17:22])
        # Of a hit object. The attributes of a triangle are its barycentrics, so those share two rows.
        self.attributes = words[20 : 20 + MAX_ATTRIBUTE_BYTES // 4]
        self.attribute_type = words[28]  # as the pipeline numbers them
        self.record: Array = words[29].view(np.uint32)
        self.has_shader, self.has_time = words[30:32]
        self.time: Array = words[32].view(np.float32)

    @classmethod
    def blank(cls, lanes: int) -> "RayState":
        return cls(np.zeros((RAY_STATE_WORDS, lanes), np.int32))

    def having(self, status: Status) -> Mask:
        return np.asarray(self.status == status.value)

    def has_flag(self, flags: int) -> Mask:
        return np.asarray(self.flags & np.uint32(flags) != 0)

    def start(
        self,
        lanes: Mask,
        status: Status,
        flags: Array,
        origin: Array,
        t_min: Array,
        direction: Array,
        t_max: Array,
    ) -> None:
        """Forget all that some lanes held, and give them a ray."""
        self.clear(lanes, status)
        for row, value in (
            (self.flags, flags),
            (self.origin, origin),
            (self.t_min, t_min),
            (self.direction, direction),
            (self.committed.t, t_max),
        ):
            np.copyto(row, value, where=lanes)

    def clear(self, lanes: Mask, status: Status) -> None:
        self.words[:, slice(None) if lanes.all() else lanes] = 0
        self.status[lanes] = status

    def set_record(self, lanes: Mask, record: Array) -> None:
        np.copyto(self.record, record, where=lanes)
        self.has_shader[lanes] = True

    def commit(self, lanes: Array) -> None:
        """Accept the candidate in some lanes, given as a mask or by number."""
        self.committed.words[:, lanes] = self.candidate.words[:, lanes]
        self.cursor[lanes] = np.where(
            self.flags[lanes] & RayFlag.FIRST_HIT, self.end[lanes], self.cursor[lanes]
        )
