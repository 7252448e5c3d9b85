"""Expands placeholders such as `#newin43#` into DocBook, without moving a line."""

import re
from collections.abc import Mapping
from html import escape
from itertools import combinations

from refgen.glsl.catalog.support import ShadingLanguage, Versions
from refgen.model import Cell
from refgen.source import rules
from refgen.source.limits import MAX_PLACEHOLDERS
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import LISTINGS
from refgen.spelling import nearest

EXAMPLES_TAG = "refgen-examples"

_HEADINGS = {"glsl": "OpenGL Shading Language Version", "essl": "OpenGL ES Shading Language Version"}
_MARKS = {Cell.YES: "✔", Cell.NO: "-", Cell.EXTENSION: "ext", Cell.REMOVED: "removed"}
_ENTRIES = {cell: f"<entry>{mark}</entry>" for cell, mark in _MARKS.items()}
_MOST_SUGGESTIONS = 100  # each takes a millisecond

_COMMENT_OR_CDATA = r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)"
_SIGN = re.compile(r"#(?<!&#)[A-Za-z]|\$(?<=[<{]\$)")  # of a placeholder, and far quicker to seek
_TOKEN = re.compile(
    rf"""(?=[<{{\#&])(?:
        (?P<placeholder>\#[A-Za-z][\w.]*+\#?|<\$\w*+>|\{{\$\w++\}})
      | {_COMMENT_OR_CDATA}
      | <(?P<tag>{"|".join(sorted(LISTINGS))}|pre|code|literal)(?:\s[^<>]*+)?(?<!/)>
            (?:[^<]++|{_COMMENT_OR_CDATA}|<(?!/(?P=tag)\b))*+
      | <[A-Za-z!?][^<>\#$]*+[\#$][^<>]*+   # a tag, such as a link to a fragment
      | &\#
    )""",
    re.VERBOSE | re.DOTALL,
)


def expand(text: str, known: Mapping[str, str], log: Log) -> str:
    """Replace each placeholder outside comments, CDATA and listings. One like no other stays as text."""
    if not _SIGN.search(text):
        return text
    count = unknown = position = 0
    line = 1

    def replace(match: re.Match[str]) -> str:
        nonlocal count, unknown, position, line
        found = match["placeholder"]
        if not found:
            return match[0]
        is_open = found[0] == "#" and found[-1] != "#"
        if is_open and f"{found}#" not in known:
            return found  # a directive, such as #version
        line += text.count("\n", position, match.start())
        position = match.start()
        count += 1
        if count > MAX_PLACEHOLDERS:
            raise Unreadable(rules.LIMIT, f"more than {MAX_PLACEHOLDERS:,} placeholders", line)
        if found in known:
            return known[found]
        unknown += 1
        meant = _suggest(found, known) if unknown <= _MOST_SUGGESTIONS else None
        hint = f"; did you mean {meant}?" if meant else ""
        log.report(rules.PLACEHOLDER, line, f"unknown placeholder {excerpt(found)}{hint}")
        if meant is None:
            return escape(found)
        # Without its table's opening the page is malformed, which would hide its other faults.
        return known[meant] if "TABLE" in meant else ""

    return _TOKEN.sub(replace, text)


def _suggest(found: str, known: Mapping[str, str]) -> str | None:
    # The specification's own spellings of 4.30 are 4.30 and 430.
    plain = re.sub(r"(\d)\.?(\d)0?", r"\1\2", found)
    return nearest(plain, known)


def expansions(versions: Versions) -> dict[str, str]:
    """The DocBook that each placeholder stands for."""
    found = {
        "<$examples>": f"<{EXAMPLES_TAG}/>",
        "{$examples}": f"<{EXAMPLES_TAG}/>",
        "{$pipelinestall}": "",
        "<$pipelinestall>": "",
    }
    for name, cells in row_placeholders(versions).items():
        found[name] = "".join(map(_ENTRIES.__getitem__, cells))
    return found | _headers("glsl", versions["glsl"], "") | _headers("essl", versions["essl"], "ES")


def row_placeholders(versions: Versions) -> dict[str, tuple[Cell, ...]]:
    """The cells of `#newin43#` and of each other placeholder for a row."""
    return _rows(versions["glsl"], "") | _rows(versions["essl"], "es")


def _headers(language: ShadingLanguage, versions: tuple[str, ...], prefix: str) -> dict[str, str]:
    def header(first_column: str) -> str:
        names = "".join(f"<entry>{name}</entry>" for name in (first_column, *versions))
        heading = f'<entry colspan="{len(versions)}">{_HEADINGS[language]}</entry>'
        return f"<row><entry/>{heading}</row><row>{names}</row>"

    return {
        f"#{prefix}VARTABLECOLS#": f'<tgroup cols="{len(versions) + 1}">',
        f"#{prefix}FUNCTABLEHEADER#": header("Function Name"),
        f"#{prefix}VARTABLEHEADER#": header("Variable Name"),
    }


def _rows(versions: tuple[str, ...], prefix: str) -> dict[str, tuple[Cell, ...]]:
    codes = [prefix + version_code(version) for version in versions]

    def cells(*changes: tuple[int, Cell]) -> tuple[Cell, ...]:
        row = [Cell.NO] * len(versions)
        for start, cell in changes:
            row[start:] = [cell] * (len(versions) - start)
        return tuple(row)

    found = {f"#never{prefix}#": cells()}
    for index, code in enumerate(codes):
        found[f"#newin{code}#"] = cells((index, Cell.YES))
        found[f"#extin{code}#"] = cells((index, Cell.EXTENSION))
    for (first, early), (second, late) in combinations(enumerate(codes), 2):
        found[f"#newin{early}removedin{late}#"] = cells((first, Cell.YES), (second, Cell.REMOVED))
        found[f"#extin{early}removedin{late}#"] = cells((first, Cell.EXTENSION), (second, Cell.REMOVED))
        found[f"#extin{early}newin{late}#"] = cells((first, Cell.EXTENSION), (second, Cell.YES))
        for third in range(second + 1, len(codes)):
            changes = (first, Cell.EXTENSION), (second, Cell.YES), (third, Cell.REMOVED)
            found[f"#extin{early}newin{late}removedin{codes[third]}#"] = cells(*changes)
    return found


def version_code(version: str) -> str:
    """A version as pages abbreviate it: 43 for 4.30."""
    return version.replace(".", "").removesuffix("0")
