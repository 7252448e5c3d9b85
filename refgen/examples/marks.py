"""The comments that give an example its inputs (`// <=`) and ask for its results (`// =>`)."""

import re
from typing import NamedTuple

MARK = re.compile(r"//[ \t]*(?=<=|=>)")


class Mark(NamedTuple):
    line: int
    given: str | None  # after <=
    stated: str | None  # after =>; empty where the value is left to the emulator


def find_marks(code: str) -> list[Mark]:
    marks = []
    for line, text in enumerate(code.split("\n"), 1):
        if match := MARK.search(text):
            before, arrow, stated = text[match.end() :].partition("=>")
            marks.append(
                Mark(line, before[2:].strip() if before else None, stated.strip() if arrow else None)
            )
    return marks


def with_results(code: str, results: dict[int, str]) -> str:
    """The code with each of these lines showing its result."""
    lines = code.split("\n")
    for line, result in results.items():
        statement, comment = MARK.split(lines[line - 1], maxsplit=1)
        lines[line - 1] = f"{statement}// {comment.partition('=>')[0]}=> {result}"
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
