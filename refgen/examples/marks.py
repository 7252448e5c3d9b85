"""The comments that give an example its inputs (`// <=`) and ask for its results (`// =>`)."""

import re
from typing import NamedTuple

MARK = re.compile(r"//[ \t]*(?=<=|=>)")
_BUILTIN = re.compile(r"^(gl_\w+(?:\[\])?(?:\.\w+)?) *:")


class Mark(NamedTuple):
    line: int
    given: str | None  # after <=
    stated: str | None  # after =>; empty where the value is left to the emulator
    builtin: str = ""  # the one that it names before a colon, in place of what the line declares


def find_marks(code: str) -> list[Mark]:
    marks = []
    for line, text in enumerate(code.split("\n"), 1):
        if match := MARK.search(text):
            before, arrow, stated = text[match.end() :].partition("=>")
            given, stated = before[2:].strip(), stated.strip()
            builtin = _BUILTIN.match(given if before else stated)
            if builtin:
                given, stated = (_BUILTIN.sub("", each).strip() for each in (given, stated))
            marks.append(
                Mark(
                    line, given if before else None, stated if arrow else None, builtin[1] if builtin else ""
                )
            )
    return marks


def with_results(code: str, results: dict[int, str]) -> str:
    """The code with each of these lines showing its result."""
    lines = code.split("\n")
    for line, result in results.items():
        statement, comment = MARK.split(lines[line - 1], maxsplit=1)
        before, _, stated = comment.partition("=>")
        builtin = _BUILTIN.match(stated.strip())
        lines[line - 1] = f"{statement}// {before}=> {builtin[0] + ' ' if builtin else ''}{result}"
    return "\n".join(lines)


def split_list(text: str) -> list[str]:
    """Split at the commas that are outside all brackets."""
    items, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if character == "," and depth == 0:
            items.append("")
        else:
            items[-1] += character
    return [item.strip() for item in items]
