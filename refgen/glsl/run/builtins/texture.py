"""The texture functions: each sorts out its arguments, and leaves the filtering to `sampling`."""

from functools import partial
from itertools import product

import numpy as np

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.run.builtins import cube, derivatives, sampling
from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext, contextual, pure
from refgen.glsl.run.builtins.resources import Level, Texture
from refgen.glsl.run.builtins.targets import Addressing, locate, target_of
from refgen.glsl.run.values import Array, Mask

# The range that every implementation supports
MIN_TEXEL_OFFSET, MAX_TEXEL_OFFSET = -8, 7

_ZERO = np.zeros(1, np.int32)
_GATHER_ORDER = np.array([(0, 1), (1, 1), (1, 0), (0, 0)], np.int32)[..., None]


@contextual("textureSize")
def size(call: CallContext, texture: Texture, lod: Array = _ZERO) -> Array:
    level, exists = _level(call, texture, lod, "undefined")
    return np.where(exists, target_of(call.resource).size(level.extent), 0)


@contextual("textureQueryLevels")
def query_levels(call: CallContext, texture: Texture) -> Array:
    return np.array([len(texture.levels)], np.int32)


@contextual("textureQueryLod", "textureQueryLOD")
def query_lod(call: CallContext, texture: Texture, position: Array) -> Array:
    lod = _implicit_lod(call, texture, target_of(call.resource), np.atleast_2d(position))
    return np.stack(np.broadcast_arrays(sampling.accessed_level(texture, lod), lod))


@contextual("texelFetch")
def fetch(call: CallContext, texture: Texture, position: Array, lod: Array = _ZERO) -> Array:
    level, exists = _level(call, texture, lod, "out-of-bounds")
    index, inside = locate(position, target_of(call.resource).bounds(level.extent))
    call.report(exists & ~inside, "is outside the texture", "out-of-bounds")
    return np.where(exists & inside, texture.channels.take(level.start + index, axis=1), 0)


@contextual("texelFetchOffset")
def fetch_offset(call: CallContext, texture: Texture, position: Array, *lod_and_offset: Array) -> Array:
    *lod, offset = lod_and_offset
    offset, position = np.atleast_2d(_checked_offset(call, offset), position)
    no_layer_offset = np.pad(offset, ((0, len(position) - len(offset)), (0, 0)))
    return fetch(call, texture, position + no_layer_offset, *lod)


def look_up(suffixes: tuple[str, ...], call: CallContext, texture: Texture, p: Array, *more: Array) -> Array:
    """`texture` and its relatives. Each suffix of the name brings its arguments, and a bias may come last."""
    target, rest = target_of(call.resource), list(more)
    p = np.atleast_2d(p)
    if "Proj" in suffixes:
        p = p[:-1] / p[-1]
    reference = None
    if target.shadow:
        reference = rest.pop(0) if target.cube and target.arrayed else p[-1]
    position = p[: target.coordinates]

    if "Lod" in suffixes:
        lod = rest.pop(0)
    elif "Grad" in suffixes:
        lod = sampling.level_of_detail(texture, target, position, (rest.pop(0), rest.pop(0)))
    elif call.lanes.stage == "fragment" and len(texture.levels) > 1:
        lod = _implicit_lod(call, texture, target, position)
    else:
        lod = np.zeros(1, np.float32)
    offset = _checked_offset(call, rest.pop(0)) if "Offset" in suffixes else _ZERO
    least = rest.pop(0) if "Clamp" in suffixes else None
    if rest:
        lod = lod + rest.pop()
    if least is not None:
        lod = np.maximum(lod, least)

    texel = _probe(call, texture, p, reference).sample(lod, offset)
    if not target.shadow:
        return texel
    lit: Array = texel[0]
    # The old desktop functions give a grey, as the default depth texture mode does.
    return lit if call.overload.returns == FLOAT else np.stack([lit, lit, lit, np.ones_like(lit)])


# The names that are older than `texture`, by the suffixes of the function that replaced them
_LEGACY = {
    (): """texture1D texture2D texture3D textureCube texture2DRect texture1DArray texture2DArray
        shadow1D shadow2D shadow2DRect shadow1DArray shadow2DArray shadow2DEXT""",
    ("Proj",): """texture1DProj texture2DProj texture3DProj texture2DRectProj
        shadow1DProj shadow2DProj shadow2DRectProj shadow2DProjEXT""",
    ("Lod",): """texture1DLod texture2DLod texture3DLod textureCubeLod texture1DArrayLod texture2DArrayLod
        shadow1DLod shadow2DLod shadow1DArrayLod texture2DLodEXT textureCubeLodEXT""",
    ("Proj", "Lod"): """texture1DProjLod texture2DProjLod texture3DProjLod shadow1DProjLod shadow2DProjLod
        texture2DProjLodEXT""",
    ("Grad",): """texture1DGradARB texture2DGradARB texture3DGradARB textureCubeGradARB texture2DRectGradARB
        shadow1DGradARB shadow2DGradARB shadow2DRectGradARB texture2DGradEXT textureCubeGradEXT""",
    (
        "Proj",
        "Grad",
    ): """texture1DProjGradARB texture2DProjGradARB texture3DProjGradARB texture2DRectProjGradARB
        shadow1DProjGradARB shadow2DProjGradARB shadow2DRectProjGradARB texture2DProjGradEXT""",
}
for _suffixes in product(("", "Grad"), ("", "Offset"), ("Clamp",)):
    CONTEXTUAL[f"texture{''.join(_suffixes)}ARB"] = partial(look_up, _suffixes)
for _suffixes in product(("", "Proj"), ("", "Lod", "Grad"), ("", "Offset")):
    CONTEXTUAL["texture" + "".join(_suffixes)] = partial(look_up, _suffixes)
for _replacement, _names in _LEGACY.items():
    contextual(*_names.split())(partial(look_up, _replacement))


def gather(suffix: str, call: CallContext, texture: Texture, p: Array, *more: Array) -> Array:
    rest = list(more)
    reference = rest.pop(0) if target_of(call.resource).shadow else None
    offsets = _GATHER_ORDER
    if suffix:
        given = _checked_offset(call, rest.pop(0))
        offsets = given if suffix == "Offsets" else offsets + given
    component = rest.pop() if rest else _ZERO
    call.report((component < 0) | (component > 3), "needs a component from 0 to 3")
    probe = _probe(call, texture, p, reference)
    return np.stack([np.choose(component, probe.corner(offset), mode="clip") for offset in offsets])


CONTEXTUAL.update({f"textureGather{end}": partial(gather, end) for end in ("", "Offset", "Offsets")})


def _probe(
    call: CallContext, texture: Texture, coordinates: Array, reference: Array | None
) -> sampling.TextureProbe:
    target = target_of(call.resource)
    position = coordinates[: target.coordinates]
    call.report(~np.isfinite(position).all(axis=0), "is given a coordinate that is infinite or NaN")
    if target.cube:
        call.report(~position.any(axis=0), "is given a direction of length zero")
    return sampling.probe(texture, target, coordinates, reference)


def _implicit_lod(call: CallContext, texture: Texture, target: Addressing, position: Array) -> Array:
    derivatives.require_whole_quads(call)
    gradients = derivatives.along_x(position, coarse=True), derivatives.along_y(position, coarse=True)
    return sampling.level_of_detail(texture, target, position, gradients)


def _level(call: CallContext, texture: Texture, lod: Array, fault: str) -> tuple[Level, Mask]:
    """A level that is safe to read for each lane, and whether it is the one that was asked for."""
    last = len(texture.levels) - 1
    exists = (lod >= 0) & (lod <= last)
    call.report(~exists, f"asks for a level outside the texture's 0 to {last}", fault)
    return texture.level(np.where(exists, lod, 0)), exists


def _checked_offset(call: CallContext, offset: Array) -> Array:
    too_far = (offset < MIN_TEXEL_OFFSET) | (offset > MAX_TEXEL_OFFSET)
    problem = f"has an offset beyond {MIN_TEXEL_OFFSET} to {MAX_TEXEL_OFFSET}, which not every GPU supports"
    call.report(too_far.reshape(-1, offset.shape[-1]).any(axis=0), problem)
    return offset


@pure("cubeFaceIndexAMD")
def cube_face_index(direction: Array) -> Array:
    return cube.face_towards(direction).astype(np.float32)


@pure("cubeFaceCoordAMD")
def cube_face_coordinate(direction: Array) -> Array:
    return cube.project(cube.face_towards(direction), direction)
