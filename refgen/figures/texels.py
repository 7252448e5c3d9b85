"""The texels that a look-up reads, and what each adds to the result."""

from collections.abc import Callable

import numpy as np

from refgen.figures import svg
from refgen.figures.fence import FenceLine, FigureFence
from refgen.figures.scope import FigureScope, blaming, printed
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.emulator import Resources, compile_shader, run_fragment
from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.values import Array, Value

_SIZES = {f"{width}x{height}": (width, height) for width in (2, 4, 8) for height in (1, 2, 4, 8)}
_LEFT, _BETWEEN, _WIDEST_TEXEL, _NARROWEST_TEXEL = 18, 24, 48, 36


def draw_texels(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes("size", "levels", "filter", "wrap")
    if [line.key for line in fence.lines] != ["P", "gets"]:
        raise fence.lacks("the two lines `P: vec2(0.4, 0.6)` and `gets: texture(image, P)`")
    at, call = fence.lines
    position = FigureScope(catalog).value(at.value, at)
    if position.type != FLOAT.shaped(2) or not (np.abs(position.data - 0.5) <= 0.5).all():
        raise at.error("P is a vec2 within the texture, from 0 to 1")
    width, height = _SIZES[fence.option("size", _SIZES) or "4x4"]
    shapes = [(max(height >> n, 1), width >> n) for n in range(int(fence.option("levels", ("1", "2")) or 1))]
    across = sum(columns for _, columns in shapes)
    texel = min(_WIDEST_TEXEL, (svg.WIDTH - _LEFT - 6 - _BETWEEN * (len(shapes) - 1)) // across)
    if texel < _NARROWEST_TEXEL:
        raise fence.lacks("a size of at most 4 across to show two levels")
    shares = _shares(_look_up(fence, position, call, catalog), shapes)
    if not any(level.any() for level in shares):
        raise call.error("the result takes nothing from `image`")

    lines = [f"P = {printed(position)}", *svg.wrapped(call.value)]
    parts, said = [svg.heading(lines)], []
    left, top = _LEFT, svg.LINE * (len(lines) + (len(shapes) > 1)) + 6
    for number, level in enumerate(shares):
        words = {(x, y): _share(level[y, x]) for y, x in np.argwhere(level.any(axis=2)).tolist()}
        parts.append(_level(words, shapes[number], position.data[:, 0], (left, top), texel))
        if len(shapes) > 1:
            parts.append(svg.text(left, top - 10, f"level {number}", text_anchor="start", opacity=svg.FAINT))
        said += [f"({x}, {y}) of level {number}: {share}" for (x, y), share in words.items()]
        left += texel * shapes[number][1] + _BETWEEN
    label = f"Where {lines[0]}, {call.value} reads the texels {'; '.join(said)}"
    return svg.picture(top + texel * height + 18, label, parts)


def _look_up(
    fence: FigureFence, position: Value, call: FenceLine, catalog: Catalog
) -> Callable[[list[Array]], Array]:
    """What the call gives for a texture's levels."""
    is_nearest = fence.option("filter", ("linear", "nearest")) == "nearest"
    repeats = fence.option("wrap", ("clamp", "repeat")) == "repeat"
    shader = f"uniform sampler2D image; uniform vec2 P; out vec4 got; void main() {{ got = {call.value}; }}"
    with blaming(call):
        resources = Resources(compile_shader(shader, "fragment", catalog=catalog))
    resources.set("P", position.data)

    def result(levels: list[Array]) -> Array:
        texture = Texture(levels, "nearest" if is_nearest else "linear", "repeat" if repeats else "clamp")
        resources.set("image", texture)
        with blaming(call):
            run = run_fragment(resources, 1, 1)
        if run.faults:
            raise call.error(run.faults[0].message)
        return np.asarray(run.outputs["got"].data)[:, 0]

    return result


def _shares(look_up: Callable[[list[Array]], Array], shapes: list[tuple[int, int]]) -> list[Array]:
    """For each texel, the result when it alone is lit."""
    shares = [np.zeros((*shape, 4)) for shape in shapes]
    for number, shape in enumerate(shapes):
        for y, x in np.ndindex(shape):
            levels: list[Array] = [np.zeros((1, *each, 4), np.float32) for each in shapes]
            levels[number][0, y, x] = 1
            shares[number][y, x] = look_up(levels)
    return shares


def _share(result: Array) -> str:
    """A filter's weight, or the components that a gather puts the texel in."""
    if (result == result[0]).all():
        return f"{round(float(result[0]), 3):g}"
    return "".join(name for name, part in zip("xyzw", result, strict=True) if part)


def _level(
    words: dict[tuple[int, int], str], shape: tuple[int, int], position: Array, corner: svg.Point, texel: int
) -> str:
    (rows, columns), left, bottom = shape, corner[0], corner[1] + texel * shape[0]

    def place(x: float, y: float) -> svg.Point:
        return left + texel * x, bottom - texel * y

    def squares(texels: list[tuple[int, int]]) -> list[str]:
        return [svg.rectangle(*place(x, y + 1), texel, texel) for x, y in texels]

    numbers = [svg.text(place(x + 0.5, 0)[0], bottom + 9, str(x)) for x in range(columns)]
    numbers += [svg.text(left - 8, place(0, y + 0.5)[1], str(y)) for y in range(rows)]
    u, v = position * (columns, rows)
    # Each weight keeps to the half of its texel that P is not in.
    weights = [
        svg.text(*place(x + 0.5, y + (0.22 if v > y + 0.5 else 0.78)), w) for (x, y), w in words.items()
    ]
    centres = [f"M{svg.pair(place(x + 0.5, y + 0.5))}h0" for x, y in words]
    x, y = place(u, v)
    return "".join(
        [
            svg.stroke(squares([(x, y) for y, x in np.ndindex(shape)]), svg.GRID),
            svg.boxes(squares(list(words)), svg.COLORS[0]),
            svg.stroke(centres, svg.COLORS[0], stroke_width=3, stroke_linecap="round"),
            svg.group(numbers, font_size=svg.SMALL, opacity=svg.FAINT),
            svg.group(weights, font_size=svg.SMALL),
            svg.element("circle", cx=x, cy=y, r=4, fill=svg.COLORS[1]),
        ]
    )
