"""What textures, images and derivatives report, and what they give then."""

import numpy as np
import pytest

from refgen.glsl.errors import GlslError
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from tests.glsl.builtins.calling import overload, run

TWO_LEVELS = Texture([np.full((1, 2, 2, 4), 1, np.float32), np.full((1, 1, 1, 4), 2, np.float32)])
CUBE = Texture([np.full((6, 4 >> level, 4 >> level, 4), level, np.float32) for level in range(3)])
QUAD = [True] * 4


def ints(*lanes):
    return np.array(lanes, np.int32).T


def floats(*lanes):
    return np.array(lanes, np.float32).T


def test_a_fetch_outside_gives_zero_and_spares_inactive_lanes():
    position, lod = ints((1, 1), (1, 0), (-1, 0), (0, 0), (9, 9)), ints(0, 1, 0, 2, 9)
    fetch = overload("texelFetch", "sampler2D", "ivec2", "int")
    (texels,), faults = run(fetch, [TWO_LEVELS, position, lod], [1, 1, 1, 1, 0])
    assert texels[0, :4].tolist() == [1, 0, 0, 0]
    assert faults == [
        ([3], "out-of-bounds", "texelFetch asks for a level outside the texture's 0 to 1"),
        ([1, 2], "out-of-bounds", "texelFetch is outside the texture"),
    ]


def test_each_lane_gets_the_size_of_its_own_level():
    (sizes,), faults = run(overload("textureSize", "sampler2D", "int"), [TWO_LEVELS, ints(0, 1, -1)], [1] * 3)
    assert sizes.T.tolist() == [[2, 2], [1, 1], [0, 0]]
    assert [fault[:2] for fault in faults] == [([2], "undefined")]


@pytest.mark.parametrize("wrap", ["clamp", "repeat", "mirror"])
@pytest.mark.parametrize("filter", ["linear", "nearest"])
def test_wild_coordinates_stay_inside_the_texture(filter, wrap):
    look_up = overload("textureLod", "sampler2D", "vec2", "float")
    position = floats((np.nan, 0), (0, -np.inf), (3e38, -1e20), (0, 0))
    args = [Texture(TWO_LEVELS.levels, filter, wrap), position, floats(0, 0, np.inf, np.nan)]
    (texels,), faults = run(look_up, args, QUAD)
    assert texels[0].tolist() == [1, 1, 2, 1]
    assert faults == [([0, 1], "undefined", "textureLod is given a coordinate that is infinite or NaN")]


def test_a_cube_needs_a_direction():
    direction = floats((0, 0, 0), (1, 1, 1), (np.nan, 0, 0))
    _, faults = run(overload("texture", "samplerCube", "vec3"), [CUBE, direction], [1] * 3)
    assert [lanes for lanes, _, _ in faults] == [[2], [0]]


def test_the_level_that_a_cube_query_names_is_the_one_sampled():
    direction = floats((0, 1, 0), (1.5, 1, 0), (0, 1, 0.1), (1.5, 1, 0.1)) * np.float32(3)
    (lod,), _ = run(
        overload("textureQueryLod", "samplerCube", "vec3"), [CUBE, direction], QUAD, stage="fragment"
    )
    (texels,), _ = run(overload("texture", "samplerCube", "vec3"), [CUBE, direction], QUAD, stage="fragment")
    assert lod[1, 0] == pytest.approx(np.log2(1.5 / 2 * 4))
    assert texels[0] == pytest.approx(lod[0])


def test_a_gather_reports_an_offset_or_component_out_of_range():
    gather = overload("textureGatherOffset", "sampler2D", "vec2", "ivec2", "int")
    _, faults = run(
        gather, [TWO_LEVELS, floats((0, 0)), ints((-8, 7), (0, 8), (0, 0)), ints(3, 0, 4)], [1] * 3
    )
    assert [lanes for lanes, _, _ in faults] == [[1], [2]]


def test_outside_a_fragment_shader_the_base_level_is_used():
    args = [TWO_LEVELS, floats((0, 0), (9, 0), (0, 9), (9, 9))]
    levels = [
        run(overload("texture", "sampler2D", "vec2"), args, QUAD, stage=s)[0][0]
        for s in ("compute", "fragment")
    ]
    assert [texels[0, 0] for texels in levels] == [1, 2]


def test_derivatives_need_the_whole_quad():
    active, position = [*QUAD, True, False, True, True], np.zeros((2, 8), np.float32)
    look_up = overload("texture", "sampler2D", "vec2")

    def faulty(function, *args):
        return [lanes for lanes, _, _ in run(function, args, active, stage="fragment")[1]]

    assert faulty(overload("dFdx", "vec2"), position) == [[4, 6, 7]]
    assert faulty(look_up, TWO_LEVELS, position) == [[4, 6, 7]]
    assert faulty(look_up, Texture(TWO_LEVELS.levels[:1]), position) == []  # no level to choose


def test_an_image_ignores_stores_outside_it_and_tells_of_the_rest():
    stores = []
    image = StorageImage(
        np.zeros((1, 2, 3, 4)), "r32i", lambda index, mask: stores.append(index[mask].tolist())
    )
    position = ints((2, 1), (3, 0), (0, -1), (0, 0))
    store = overload("imageStore", "iimage2D", "ivec2", "ivec4")
    _, faults = run(store, [image, position, ints((7, 7, 7, 7))], [1, 1, 1, 0])
    (texels,), _ = run(overload("imageLoad", "iimage2D", "ivec2"), [image, position], QUAD)
    assert texels.T.tolist() == [[7, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]
    assert stores == [[5]]
    assert faults == [([1, 2], "out-of-bounds", "imageStore is outside the image, whose size is 3x2")]


def test_image_atomics_need_one_whole_word():
    image = StorageImage(np.zeros((1, 1, 1, 4)), "rgba8ui")
    with pytest.raises(GlslError, match="r32ui"):
        run(
            overload("imageAtomicAdd", "uimage1D", "int", "uint"),
            [image, ints(0), np.ones(1, np.uint32)],
            [1],
        )


@pytest.mark.parametrize(
    ("qualifier", "given", "kept"),
    [
        ("rgba8", (np.nan, -1, 2, 0.2), (0, 0, 1, 0.2)),
        ("rg16f", (1e6, 2.0**-25, 5, 5), (np.inf, 0, 0, 1)),
        ("r11f_g11f_b10f", (1e9, np.inf, -3, 5), (65024, np.inf, 0, 1)),
        ("rgba8i", (-300, 300, -128, 5), (-128, 127, -128, 5)),
    ],
)
def test_formats_at_their_limits(qualifier, given, kept):
    assert StorageImage(np.array([[[given]]]), qualifier).texels.ravel() == pytest.approx(kept)
