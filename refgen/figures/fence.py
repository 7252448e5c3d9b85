"""The options and the lines of a figure's fence."""

import re
from collections.abc import Collection
from typing import NamedTuple

from refgen.errors import RefgenError
from refgen.figures import rules
from refgen.model import Figure
from refgen.rules import Rule
from refgen.spelling import did_you_mean

MAX_LINES = 64
_DEFINITION = re.compile(r"([A-Za-z_]\w*)\s*=(?!=)\s*(.+)")


class FigureError(RefgenError):
    """A fence that cannot be drawn. `line` counts from 1 inside it; 0 is the line that opens it."""

    def __init__(self, message: str, line: int = 0, rule: Rule | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.rule = rule or (rules.INVALID if line else rules.OPTION)


class FenceLine(NamedTuple):
    """`text // label`, where the text may be `key: value`."""

    number: int
    text: str
    label: str

    @property
    def key(self) -> str:
        return self.text.partition(":")[0].strip()

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()

    @property
    def definition(self) -> tuple[str, str] | None:
        """The two sides, if the line is `name = expression`."""
        match = _DEFINITION.fullmatch(self.text)
        return (match[1], match[2]) if match else None

    def error(self, message: str) -> FigureError:
        return FigureError(message, self.number)


class FigureFence:
    def __init__(self, figure: Figure) -> None:
        self.kind, *words = figure.words[figure.words[0] == "figure" :] or ("",)
        self._options: dict[str, str] = {}
        for word in words:
            name, _, value = word.partition("=")
            if not value or name in self._options:
                raise FigureError(
                    f"cannot read '{word}': write each option once, as name=value with no spaces"
                )
            self._options[name] = value
        self.lines: list[FenceLine] = []
        for number, line in enumerate(figure.text.split("\n"), 1):
            text, _, label = map(str.strip, line.partition("//"))
            if text and not text.startswith(">"):
                self.lines.append(FenceLine(number, text, label))
        if len(self.lines) > MAX_LINES:
            raise self.lines[MAX_LINES].error(f"a figure has at most {MAX_LINES} lines")

    def takes(self, *names: str) -> None:
        """Refuse any option but these."""
        known = (*names, "for")
        for name in self._options:
            if name not in known:
                hint = did_you_mean(name, known) or f"; it takes {', '.join(known)}"
                raise FigureError(f"a {self.kind} figure has no option {name}{hint}")

    def option(self, name: str, choices: Collection[str] | None = None) -> str:
        """An option's value, which is empty if it is left out."""
        value = self._options.get(name, "")
        if value and choices is not None and value not in choices:
            raise FigureError(f"{name} is one of {', '.join(choices)}, not {value}")
        return value

    def lacks(self, what: str) -> FigureError:
        return FigureError(f"a {self.kind} figure needs {what}", rule=rules.INVALID)
