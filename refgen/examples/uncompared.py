"""Results that a page states where nothing compares them, and fences that were meant to be examples."""

import re
from collections.abc import Iterator

from refgen.examples import rules
from refgen.examples.marks import MARK
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Example, Kind, Node, Page
from refgen.spelling import nearest

_NUMBER = r"[-+−]?(?:0x[0-9a-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(?:u|f|lf)?"
_VALUE = rf"(?:{_NUMBER}|true|false|(?:\w*(?:vec|mat)[\dx]+)?\((?:{_NUMBER}|true|false)[-+−\w\s.,]*\))"
_ARROW = r"(?:[-=~]{1,3} ?>{1,2}|[→⇒⟶⟹↦])"
_CUE = r"(?:(?:[=≈~]=?|is|gives|returns|yields|equals|results?(?: is)?)[\s:=]*)"
# An arrow before a value, or nothing but values, perhaps after a word or sign that announces them.
_STATED = re.compile(
    rf"(?:^|\s){_ARROW}\s*{_VALUE}(?!\w)|^{_CUE}?{_VALUE}(?:,\s*{_VALUE})*[.;]?$", re.IGNORECASE
)
_COMMENT = re.compile(r"//+|/\*+")
_CALL = re.compile(r"(?<![\w.])(\w+)\(")
_OTHER_SHADING_LANGUAGES = ("hlsl", "wgsl", "msl", "metal", "slang")
_UNNAMED_LANGUAGES = ("", "text", "example")


def uncompared(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for section in page.sections:
        is_markdown = page.is_generated or section.file.lower().endswith(".md")
        for node in section.walk() if section.is_checked else ():
            if node.example:
                yield from _in_example(node.example)
            elif node.kind is Kind.LISTING and node.role.lower() not in _OTHER_SHADING_LANGUAGES:
                yield from _in_listing(node, section.file, is_markdown, catalog)


def _in_example(example: Example) -> Iterator[Diagnostic]:
    lines = example.code.split("\n")
    for offset, code, comment in _stated_results(example.code):
        is_of_call = _CALL.search(code) and re.match(_CUE, comment, re.IGNORECASE)
        if not MARK.search(lines[offset]) and ("=" in code or is_of_call or re.match(_ARROW, comment)):
            message = f"nothing compares the result in '{comment}'; write it after `// =>`"
            yield rules.UNCOMPARED.at(example.file, example.line + offset, message)


def _in_listing(listing: Node, file: str, is_fence: bool, catalog: Catalog) -> Iterator[Diagnostic]:
    if is_fence and (meant := _language_meant(listing.role.lower(), catalog)):
        message = f"a fence marked {listing.role} is printed as it is, with no check; did you mean {meant}?"
        yield rules.LANGUAGE.at(file, listing.line - 1, message)
        return
    advice = "mark the fence as glsl" if is_fence else "move it to a glsl fence in the page's Markdown"
    for offset, code, comment in _stated_results(listing.plain):
        is_mark = listing.role in _UNNAMED_LANGUAGES and re.match(_ARROW, comment)
        if is_mark or any(name in catalog for name in _CALL.findall(code)):
            message = f"this listing is not run, so nothing compares the result in '{comment}'; {advice}"
            yield rules.UNCOMPARED.at(file, listing.line + offset, message)


def _language_meant(language: str, catalog: Catalog) -> str | None:
    if "glsl" in language or language == "essl":
        return "glsl"
    for name, stage in catalog.stages.items():
        if language in (name, *stage.suffixes[:1]):
            return f"glsl {name}"
    return nearest(language, ("glsl", "plot", "figure"))


def _stated_results(text: str) -> Iterator[tuple[int, str, str]]:
    """For each comment that states a result: its line from 0, the code that it follows, and its words."""
    previous = ""
    for offset, line in enumerate(text.split("\n")):
        code, *rest = _COMMENT.split(line, maxsplit=1)
        comment = "".join(rest).partition("*/")[0].strip()
        # On a line of its own, only an arrow points back at the code above.
        if _STATED.search(comment) and (code.strip() or re.match(_ARROW, comment)):
            yield offset, code.strip() or previous, comment
        previous = code
