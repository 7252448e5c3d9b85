"""Expands `#newin43#` and its kin into DocBook, without moving a line."""

import re
from collections.abc import Mapping
from html import escape
from itertools import combinations

from refgen.glsl.catalog.support import ShadingLanguage, Versions
from refgen.source import rules
from refgen.source.limits import MAX_PLACEHOLDERS
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import LISTINGS
from refgen.spelling import nearest

EXAMPLES_TAG = "refgen-examples"

_HEADINGS = {"glsl": "OpenGL Shading Language Version", "essl": "OpenGL ES Shading Language Version"}
_YES, _NO, _EXTENSION, _REMOVED = "✔", "-", "ext", "removed"
_MOST_SUGGESTIONS = 100  # each takes a millisecond

_COMMENT_OR_CDATA = r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)"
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
    if "#" not in text and "<$" not in text and "{$" not in text:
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
    return found | _for_language("glsl", versions["glsl"], "") | _for_language("essl", versions["essl"], "es")


def _for_language(language: ShadingLanguage, versions: tuple[str, ...], prefix: str) -> dict[str, str]:
    codes = [prefix + version.replace(".", "").removesuffix("0") for version in versions]

    def cells(*changes: tuple[int, str]) -> str:
        marks = [_NO] * len(versions)
        for start, mark in changes:
            marks[start:] = [mark] * (len(versions) - start)
        return "".join(f"<entry>{mark}</entry>" for mark in marks)

    def header(first_column: str) -> str:
        names = "".join(f"<entry>{name}</entry>" for name in (first_column, *versions))
        heading = f'<entry colspan="{len(versions)}">{_HEADINGS[language]}</entry>'
        return f"<row><entry/>{heading}</row><row>{names}</row>"

    found = {
        f"#{prefix.upper()}VARTABLECOLS#": f'<tgroup cols="{len(versions) + 1}">',
        f"#{prefix.upper()}FUNCTABLEHEADER#": header("Function Name"),
        f"#{prefix.upper()}VARTABLEHEADER#": header("Variable Name"),
        f"#never{prefix}#": cells(),
    }
    for index, code in enumerate(codes):
        found[f"#newin{code}#"] = cells((index, _YES))
        found[f"#extin{code}#"] = cells((index, _EXTENSION))
    for (first, early), (second, late) in combinations(enumerate(codes), 2):
        found[f"#newin{early}removedin{late}#"] = cells((first, _YES), (second, _REMOVED))
        found[f"#extin{early}removedin{late}#"] = cells((first, _EXTENSION), (second, _REMOVED))
        found[f"#extin{early}newin{late}#"] = cells((first, _EXTENSION), (second, _YES))
    return found
