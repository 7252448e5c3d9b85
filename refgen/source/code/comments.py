"""Finds the comments of a GLSL file, and the declaration that each describes."""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from refgen.glsl.library.outline import Outline

_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*+"|(?P<line>//[^\n]*+)|(?P<block>/\*(?s:.*?)(?:\*/|\Z))')
_OPENING = re.compile(r"(?://|/\*)(?P<doc>[/*!]*+)(?P<back><?)")
# A row of signs, perhaps around a title, or a bracket of one of Doxygen's groups
_RULE = re.compile(r"\s*(?:([-=*/#_+])\1{3,}+(?:[\w ]+\1{4,})?|[@\\][{}])\s*")
_STATEMENT = re.compile(
    r".*[(=].*(?:[;{]|;\s*\})\s*(?://.*)?"
    r"|\s*[{}];?\s*|\s*#\s*(?:define|include|if|endif|else).*|\s*return\b.*;\s*"
)


class Comment(NamedTuple):
    """A block comment, or a run of line comments."""

    first: int
    lines: tuple[str, ...]  # without the signs that make them a comment
    start: int  # where it is in the text
    end: int
    is_doc: bool  # it opens with `/**`, `///` or the like
    is_trailing: bool  # it follows code on its line, or points back with `<`

    @property
    def last(self) -> int:
        return self.first + len(self.lines) - 1


def comments_in(text: str) -> list[Comment]:
    """Those that say something. Code that is commented out does not."""
    found = []
    for comment in _runs(text):
        lines = ["" if _RULE.fullmatch(line) else line.expandtabs(4).rstrip() for line in comment.lines]
        if text.startswith("/*", comment.start):  # the first line has no margin
            lines = [lines[0].strip(), *textwrap.dedent("\n".join(lines[1:])).split("\n")][: len(lines)]
        else:
            lines = textwrap.dedent("\n".join(lines)).split("\n")
        written = [line for line in lines if line]
        is_marked_up = comment.is_doc or any(
            line.lstrip().startswith(("`", "~~~", "@", "\\")) for line in written
        )
        is_code = not is_marked_up and 2 * sum(
            bool(_STATEMENT.fullmatch(line[-200:])) for line in written
        ) > len(written)
        if written and not is_code:
            found.append(comment._replace(lines=tuple(lines)))
    return found


def _runs(text: str) -> Iterator[Comment]:
    run: Comment | None = None
    lines: list[str] = []
    line, position, column = 1, 0, 0
    for match in _COMMENT.finditer(text):
        if not (opening := match.lastgroup and _OPENING.match(match[0])):
            continue
        line += text.count("\n", position, match.start())
        position, margin = match.start(), text.rfind("\n", 0, match.start()) + 1
        follows_code, body = bool(text[margin:position].strip()), match[0][opening.end() :]
        is_doc = len(opening["doc"]) == 1
        points_back = is_doc and bool(opening["back"])
        body = body if points_back else opening["back"] + body
        if run and match["line"] and not follows_code and text.startswith("//", run.start):
            is_aligned = not run.is_trailing or points_back or position - margin == column
            if line == run.first + len(lines) and is_aligned and (is_doc == run.is_doc or not body.strip()):
                lines.append(body)
                run = run._replace(end=match.end())
                continue
        if run:
            yield run._replace(lines=tuple(lines))
        run, column = (
            Comment(line, (), position, match.end(), is_doc, follows_code or points_back),
            position - margin,
        )
        lines = [body] if match["line"] else _without_stars(body.removesuffix("/").rstrip("*").split("\n"))
    if run:
        yield run._replace(lines=tuple(lines))


def _without_stars(lines: list[str]) -> list[str]:
    starred = [line.lstrip().startswith("*") for line in lines[1:] if line.strip()]
    if 2 * sum(starred) <= len(starred):
        return lines
    return [lines[0], *(re.sub(r"^\s*\*", "", line) for line in lines[1:])]


class Neighbours:
    """Answers which comment stands beside some lines."""

    def __init__(self, comments: list[Comment], text: str, outline: Outline) -> None:
        self._lines, self._code = text.split("\n"), outline.code_lines
        self._above = [each for each in comments if not each.is_trailing]
        self._ends = [each.last for each in self._above]
        self._trailing = {each.first: each for each in comments if each.is_trailing}

    def above(self, first: int) -> Comment | None:
        """A blank line cuts off a plain comment, but not a doc comment. An include guard cuts off neither."""
        if not (at := bisect_right(self._ends, first)):
            return None
        comment = self._above[at - 1]
        if comment.last in self._code and comment.last != first:  # it is that of the code on its own line
            return None
        for line in range(first - 1, comment.last, -1):
            if line in self._code or not (comment.is_doc or self._lines[line - 1].strip()):
                return None
        return comment

    def after(self, last: int) -> Comment | None:
        following = self._trailing.get(last + 1) if last + 1 not in self._code else None
        return self._trailing.get(last) or following
