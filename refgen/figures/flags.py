"""Constants that are combined as bits, one below another."""

from refgen.figures import svg
from refgen.figures.bits import bit_pattern
from refgen.figures.fence import FigureFence
from refgen.figures.scope import FigureScope
from refgen.glsl.catalog import Catalog

_CELL_HEIGHT, _WIDEST_CELL = 15, 18
_MOST_BITS = 32


def draw_flags(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes()
    scope, patterns = FigureScope(catalog), []
    for line in fence.lines:
        value = scope.value(line.text, line)
        patterns.append(bit_pattern(value, line)[1])
        if not value.type.scalar.is_integer or patterns[-1] >> _MOST_BITS:
            raise line.error(f"a flag is an integer of at most {_MOST_BITS} bits")
    if not patterns:
        raise fence.lacks("a line for each flag, such as `1u << 3  // what it means`")
    count = max(4, max(patterns).bit_length())
    cell = min(_WIDEST_CELL, (svg.WIDTH - 4) / count)
    middles = [svg.WIDTH - 2 - cell * (bit + 0.5) for bit in reversed(range(count))]
    left = middles[0] - cell / 2
    ruler = [svg.text(middles[-1 - bit], 6, str(bit)) for bit in range(0, count, 1 if cell > 14 else 4)]
    parts, frames, ones, y = [svg.group(ruler, font_size=svg.SMALL, opacity=svg.FAINT)], [], [], 14.0
    said = [f"{line.text} = {pattern}" for line, pattern in zip(fence.lines, patterns, strict=True)]
    for line, title, pattern in zip(fence.lines, said, patterns, strict=True):
        names = svg.wrapped(title)
        parts.append(svg.heading(names, y))
        y += svg.LINE * len(names)
        digits = f"{pattern:0{count}b}"
        frames.append(svg.rectangle(left, y, cell * count, _CELL_HEIGHT))
        ones += [
            svg.rectangle(x - cell / 2, y, cell, _CELL_HEIGHT)
            for x, digit in zip(middles, digits, strict=True)
            if digit == "1"
        ]
        parts.append(svg.spaced_text(middles, y + _CELL_HEIGHT / 2, digits))
        # The meaning stands beside the cells if it fits there, and else below them.
        is_beside = svg.CHARACTER * len(line.label) < left - 6
        notes = svg.wrapped(line.label)
        parts.append(svg.group([svg.heading(notes, y + (-1 if is_beside else svg.LINE))], opacity=svg.FAINT))
        y += svg.LINE * (1 if is_beside else 1 + len(notes)) + 5
    parts += [svg.stroke(frames, svg.GRID), svg.boxes(ones, svg.COLORS[0])]
    return svg.picture(y - 4, f"Flag bits in which {'; '.join(said)}", parts)
