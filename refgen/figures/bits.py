"""The bits of words, with the fields that a function reads or writes."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from refgen.figures import svg
from refgen.figures.fence import FenceLine, FigureFence
from refgen.figures.scope import FigureScope, printed
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import BOOL
from refgen.glsl.run.values import Value

_STRIP, _LEFT = 20, 4
_ROW_BITS = 32  # a wider word takes two rows
_ROW_WIDTH = svg.WIDTH - 2 * _LEFT
FIELD = re.compile(
    r"(?:(?P<lowest>[0-9]{1,2})(?:\.\.(?P<highest>[0-9]{1,2}))?|\{(?P<computed>[^}]+)\})"
    rf"(?: +(?P<color>{'|'.join(svg.NAMED_COLORS)}))? *(?::(?P<notes>.*))?"
)
IN_BRACES = re.compile(r"\{([^}]+)\}")


class _BitField(NamedTuple):
    bits: range
    color: str
    notes: list[str]  # lines of text below it


@dataclass
class _BitWord:
    expression: str
    width: int
    pattern: int
    fields: list[_BitField] = field(default_factory=list)


def draw_bits(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes()
    scope = FigureScope(catalog)
    definitions: dict[str, str] = {}
    words: list[_BitWord] = []
    outcomes: list[str] = []
    for line in fence.lines:
        if definition := line.definition:
            name, expression = definition
            scope.variables[name], definitions[name] = scope.value(expression, line), line.text
        elif line.key == "word":
            scope.variables["word"] = value = scope.value(line.value, line)
            words.append(_BitWord(line.value, *bit_pattern(value, line)))
        elif line.key == "show":
            outcomes.append(f"{line.value} = {printed(scope.value(line.value, line))}")
        elif words and (match := FIELD.fullmatch(line.text)):
            words[-1].fields.append(_field(match, words[-1], scope, line))
        else:
            raise line.error(
                "write `x = GLSL`, `word: GLSL`, `show: GLSL`, or under a word `0..7 blue: note`"
            )
    if not words:
        raise fence.lacks("a line `word: GLSL`")
    shown = {word.expression for word in words}
    return _picture([text for name, text in definitions.items() if name not in shown], words, outcomes)


def bit_pattern(value: Value, line: FenceLine) -> tuple[int, int]:
    """The width of a scalar, and its bits as an unsigned number."""
    if value.type.shape or value.type == BOOL:
        raise line.error(f"only one number has bits to draw, and this is {value.type}")
    return 8 * value.data.itemsize, int(value.data.view(f"u{value.data.itemsize}").item())


def _field(match: re.Match[str], word: _BitWord, scope: FigureScope, line: FenceLine) -> _BitField:
    if match["computed"]:
        ends = [int(scope.value(f"int({match['computed']})", line).data.item())]
    else:
        ends = [int(match["lowest"]), int(match["highest"] or match["lowest"])]
    bits = range(min(ends), max(ends) + 1)
    if bits.start < 0 or bits.stop > word.width:
        raise line.error(f"{word.expression} has only the bits 0 to {word.width - 1}")
    stored = word.pattern >> bits.start & (1 << len(bits)) - 1
    signed = stored - (stored >> len(bits) - 1 << len(bits))

    def filled(braces: re.Match[str]) -> str:
        own = {"field": stored, "signed": signed}
        return str(own[braces[1]]) if braces[1] in own else printed(scope.value(braces[1], line))

    notes = [
        IN_BRACES.sub(filled, note.strip()) for note in (match["notes"] or "").split(";") if note.strip()
    ]
    color = svg.NAMED_COLORS.get(match["color"], svg.COLORS[len(word.fields) % len(svg.COLORS)])
    return _BitField(bits, color, notes)


def _picture(inputs: list[str], words: list[_BitWord], outcomes: list[str]) -> str:
    parts, said, y = [svg.heading(inputs)], list(inputs), svg.LINE * len(inputs)
    for word in words:
        said.append(f"{word.expression} = 0x{word.pattern:0{word.width // 4}X}")
        title = svg.wrapped(said[-1])
        parts.append(svg.heading(title, y))
        y += svg.LINE * len(title)
        for lowest in reversed(range(0, word.width, _ROW_BITS)):
            strip, height = _strip(word, range(lowest, min(lowest + _ROW_BITS, word.width)), y + 16)
            parts.append(strip)
            y += 16 + height + 8
    for outcome in outcomes:
        lines = svg.wrapped(outcome)
        parts.append(svg.heading(lines, y))
        y += svg.LINE * len(lines) + 6
    return svg.picture(y - 4, f"Bit layout in which {'; '.join(said + outcomes)}", parts)


def _strip(word: _BitWord, row: range, top: int) -> tuple[str, int]:
    """The cells of the bits in `row` with their fields and notes, and the height that they take."""
    cell = _ROW_WIDTH / len(row)

    def left_of(bit: float) -> float:
        return _LEFT + cell * (row[-1] - bit)

    parts = [svg.stroke([svg.rectangle(_LEFT, top, _ROW_WIDTH, _STRIP)], svg.GRID)]
    numbered, note_rows = {row[0], row[-1]}, 0
    for bits, color, notes in word.fields:
        here = [bit for bit in bits if bit in row]
        if not here:
            continue
        left, width = left_of(here[-1]), cell * len(here)
        parts.append(svg.boxes([svg.rectangle(left, top, width, _STRIP)], color))
        numbered.add(here[0])
        if bits[-1] in row:
            below = (
                svg.text(svg.kept_inside(left + width / 2, note), top + _STRIP + 11 + 15 * number, note)
                for number, note in enumerate(notes)
            )
            parts.append(svg.group(below, fill=color))
            note_rows = max(note_rows, len(notes))
    digits = "".join(str(word.pattern >> bit & 1) for bit in reversed(row))
    parts.append(svg.spaced_text([left_of(bit - 0.5) for bit in reversed(row)], top + _STRIP / 2, digits))
    crowded = len(row) == _ROW_BITS
    ruler = (
        svg.text(left_of(bit - 0.5), top - 7, str(bit))
        for bit in sorted(numbered)
        if not (crowded and bit + 1 in numbered)
    )
    parts.append(svg.group(ruler, font_size=svg.SMALL, opacity=svg.FAINT))
    return "".join(parts), _STRIP + (4 + 15 * note_rows if note_rows else 0)
