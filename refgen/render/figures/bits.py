"""The bits of 32-bit words, with the fields that a function reads or writes."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from refgen.glsl.emulator import evaluate
from refgen.glsl.run.values import Value
from refgen.render.figures import svg
from refgen.render.figures.running import define, printed

_CELL, _STRIP, _LEFT = 11, 20, 4


@dataclass(frozen=True)
class Field:
    """A run of bits. A note is a line of text below it, in which GLSL in braces stands for its value."""

    lowest: int | str  # a number, or GLSL that gives it
    width: int
    color: int
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Word:
    expression: str  # fields know its value as `word`
    fields: tuple[Field, ...] = ()


@dataclass(frozen=True)
class Layout:
    inputs: tuple[str, ...]  # definitions, as `name = expression`
    words: tuple[Word, ...]
    caption: str
    outcome: str = ""  # a call whose value is printed last

    def draw(self) -> str:
        variables = define(self.inputs)
        shown = {word.expression for word in self.words}
        lines = [line for line in self.inputs if line.partition(" = ")[0] not in shown]
        parts, said, y = [svg.heading(lines)], list(lines), svg.LINE * len(lines)
        for word in self.words:
            value = evaluate(word.expression, variables)
            title = f"{word.expression} = 0x{_pattern(value):08X}"
            strip, height = _strip(word, {**variables, "word": value}, y + svg.LINE + 16)
            parts += [svg.heading([title], y), strip]
            said.append(title)
            y += svg.LINE + 16 + height + 8
        if self.outcome:
            said.append(f"{self.outcome} = {printed(evaluate(self.outcome, variables))}")
            parts.append(svg.heading(said[-1:], y))
            y += svg.LINE + 6
        return svg.picture(y - 4, f"Bit layout in which {'; '.join(said)}", parts)


def _pattern(value: Value) -> int:
    return int(value.data.view(np.uint32).item())


def _left_of(bit: float) -> float:
    return _LEFT + _CELL * (31 - bit)


def _strip(word: Word, variables: Mapping[str, Value], top: int) -> tuple[str, int]:
    """The cells with their fields and notes, and the height from `top` that they take."""
    parts = [svg.stroke([svg.rectangle(_LEFT, top, 32 * _CELL, _STRIP)], svg.GRID)]
    numbered = {31, 0}
    for field in word.fields:
        lowest = field.lowest
        if isinstance(lowest, str):
            lowest = int(evaluate(lowest, variables).data.item())
        highest, color = lowest + field.width - 1, svg.COLORS[field.color]
        left, width = _left_of(highest), _CELL * field.width
        parts.append(svg.boxes([svg.rectangle(left, top, width, _STRIP)], color))
        notes = []
        for row, note in enumerate(field.notes):
            note = _filled(note, variables)
            half = svg.CHARACTER * len(note) / 2
            centre = min(max(left + width / 2, half + 2), svg.WIDTH - half - 2)
            notes.append(svg.text(centre, top + _STRIP + 11 + 15 * row, note))
        parts.append(svg.group(notes, fill=color))
        numbered.add(lowest)
    digits = f"{_pattern(variables['word']):032b}"
    parts.append(
        svg.spaced_text([_left_of(bit - 0.5) for bit in reversed(range(32))], top + _STRIP / 2, digits)
    )
    ruler = (
        svg.text(_left_of(bit - 0.5), top - 7, str(bit))
        for bit in sorted(numbered)
        if bit + 1 not in numbered
    )
    parts.append(svg.group(ruler, font_size=10, opacity=svg.FAINT))
    rows = max((len(field.notes) for field in word.fields), default=0)
    return "".join(parts), _STRIP + (4 + 15 * rows if rows else 0)


def _filled(note: str, variables: Mapping[str, Value]) -> str:
    before, brace, rest = note.partition("{")
    expression, _, after = rest.partition("}")
    return before + printed(evaluate(expression, variables)) + after if brace else note
