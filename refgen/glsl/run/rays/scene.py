"""What an acceleration structure holds: instances of geometries, which are lists of triangles or boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_SCENE_PRIMITIVES
from refgen.glsl.run.values import Array

_WIDTHS = {"mask": 8, "custom_index": 24, "record_offset": 24}  # in bits


@dataclass(frozen=True, eq=False)
class Geometry:
    """`points` has the shape (count, 3, 3) for triangles, or (count, 2, 3) for the two corners of boxes."""

    points: Array
    opaque: bool = True

    def __post_init__(self) -> None:
        with np.errstate(over="ignore"):
            points = np.asarray(self.points, np.float32)
        if points.shape[1:] not in ((3, 3), (2, 3)):
            shapes = "(count, 3, 3) for triangles or (count, 2, 3) for boxes"
            raise GlslError(f"a geometry has the shape {shapes}, not {points.shape}")
        object.__setattr__(self, "points", points)
        kind = "box" if self.has_boxes else "triangle"
        for number in np.flatnonzero(~np.isfinite(points).all((1, 2)))[:1]:
            raise GlslError(f"{kind} {number} has a coordinate that is not a finite float")
        for number in np.flatnonzero(self.has_boxes & (points[:, 0] > points[:, 1]).any(1))[:1]:
            raise GlslError(f"the first corner of box {number} is above its second")

    @property
    def has_boxes(self) -> bool:
        return bool(self.points.shape[1] == 2)


@dataclass(frozen=True, eq=False)
class Instance:
    """The fields and flags of Vulkan's `VkAccelerationStructureInstanceKHR`."""

    geometries: Sequence[Geometry]
    transform: Array = field(default_factory=lambda: np.eye(3, 4))  # to world space, as 3 rows of 4
    mask: int = 0xFF
    custom_index: int = 0
    record_offset: int = 0
    force_opaque: bool = False
    force_no_opaque: bool = False
    flip_facing: bool = False
    cull_disable: bool = False

    def __post_init__(self) -> None:
        transform = np.asarray(self.transform, np.float32)
        if transform.shape != (3, 4) or not np.isfinite(transform).all():
            raise GlslError("an instance's transform is 3 rows of 4 finite numbers")
        if not np.linalg.det(transform[:, :3].astype(np.float64)):
            raise GlslError("an instance's transform must be invertible")
        object.__setattr__(self, "transform", transform)
        for name, bits in _WIDTHS.items():
            if not 0 <= getattr(self, name) < 2**bits:
                raise GlslError(f"an instance's {name} is from 0 to {2**bits - 1}")
        if self.force_opaque and self.force_no_opaque:
            raise GlslError("an instance cannot have both force_opaque and force_no_opaque")
        if len({geometry.has_boxes for geometry in self.geometries}) > 1:
            raise GlslError("an instance holds triangles or boxes, but not both")


@dataclass(frozen=True, eq=False)
class Scene:
    instances: Sequence[Instance] = ()

    def __post_init__(self) -> None:
        count = sum(len(each.points) for instance in self.instances for each in instance.geometries)
        if count > MAX_SCENE_PRIMITIVES:
            limit = f"the limit of {MAX_SCENE_PRIMITIVES:,}"
            raise LimitExceeded(f"the scene's {count:,} triangles and boxes are past {limit}")
