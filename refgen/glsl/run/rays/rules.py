"""What the ray tracing extensions and Vulkan ask of a ray."""

from collections.abc import Callable

import numpy as np

from refgen.glsl.run.rays.state import RayFlag, RayState, Status
from refgen.glsl.run.values import Array, Mask

Report = Callable[[Mask, str], None]  # the lanes in which a call is undefined, and why

_EXCLUSIVE_FLAGS = {
    RayFlag.OPAQUE | RayFlag.NO_OPAQUE | RayFlag.CULL_OPAQUE | RayFlag.CULL_NO_OPAQUE: (
        "Opaque, NoOpaque, CullOpaque and CullNoOpaque"
    ),
    RayFlag.SKIP_TRIANGLES | RayFlag.CULL_BACK | RayFlag.CULL_FRONT: (
        "SkipTriangles, CullBackFacingTriangles and CullFrontFacingTriangles"
    ),
    RayFlag.SKIP_TRIANGLES | RayFlag.SKIP_BOXES: "SkipTriangles and SkipAABB",
}


def start_ray(
    state: RayState, lanes: Mask, report: Report, span: Array, flags: Array, cull_mask: Array, *ray: Array
) -> None:
    """`ray` is the origin, the near end, the direction and the far end. An invalid ray hits nothing."""
    origin, t_min, direction, t_max = ray
    problems = {
        "an origin that is not finite": ~np.isfinite(origin).all(0),
        "a direction that is not finite": ~np.isfinite(direction).all(0),
        "a NaN as an end of the ray": np.isnan(t_min) | np.isnan(t_max),
    }
    for group, names in _EXCLUSIVE_FLAGS.items():
        chosen = flags & np.uint32(group)
        problems[f"more than one of the flags {names}"] = chosen & (chosen - np.uint32(1)) != 0
    is_valid = lanes & (t_min >= 0) & (t_min <= t_max)  # the catalog's condition reports the others
    for problem, faulty in problems.items():
        report(np.asarray(faulty), f"is undefined for {problem}")
        is_valid &= ~faulty
    state.start(lanes, Status.READY, flags, origin, t_min, direction, t_max)
    np.copyto(state.cull_mask, cull_mask & np.uint32(0xFF), where=lanes)
    np.copyto(state.cursor, span[0], where=is_valid)
    np.copyto(state.end, span[1], where=is_valid)
