"""Checks of a page's prose: misspelt names, unknown extensions, and text copied from another page."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from refgen.checks.names import (
    documented_builtins,
    intended_names,
    is_api_name,
    is_known,
    likely_names,
    own_names,
)
from refgen.checks.saved import at_word
from refgen.facts.memo import per_page
from refgen.figures.written import figure_code, printed_words
from refgen.glsl.catalog import Catalog
from refgen.glsl.errors import GlslError
from refgen.model import Diagnostic, Kind, Node, Page, Reference, Section, Severity
from refgen.rules import rule
from refgen.source.problems import excerpt
from refgen.spelling import did_you_mean

MISSPELT_NAME = rule(
    "text/misspelt-name",
    Severity.WARNING,
    "The text has a name that is not a built-in, but looks like a misspelling of one.",
)
UNKNOWN_EXTENSION = rule(
    "text/unknown-extension",
    Severity.WARNING,
    "The text names an extension that neither the catalog nor Khronos's registry has.",
)
OTHER_SUBJECT = rule(
    "text/other-subject",
    Severity.WARNING,
    "The Description opens by saying what another built-in does, as after copying a page.",
)
SAME_SUMMARY = rule(
    "text/same-summary", Severity.WARNING, "The pages of two built-ins have the same summary."
)

_WORD = re.compile(r"\w+")
_COMPOUND = re.compile(
    r"\b(?:(?i:gl_)(?=\w*[a-z])|[A-Za-z][a-z0-9]+[A-Z])\w+"
)  # no word of English is spelt so
_EXTENSION = re.compile(r"GL_[A-Z0-9]+(?=\w*_\d*[a-z]{2})\w*[^\W_]")  # unlike GL_FLOAT_MAT2x3
_SIGN_OF_COMPOUND = re.compile(r"[A-Z_](?<=\w.)")  # far quicker to seek
_NOT_PROSE = {Kind.LISTING, Kind.EXAMPLE, Kind.MATH, Kind.REFERENCE, Kind.PARAMETER}
_CODE = {Kind.FUNCTION, Kind.VARIABLE, Kind.CONSTANT, Kind.CODE}
_SUBJECT = re.compile(
    r"(?:^|, )(?:[Tt]he (?:\w+ ){0,2}?)??(\w+)(?:\([^()]*\))? (?:function |variable )?"
    r"(?:[a-z]+ly |will )?(?:[a-z]+s\b|(?<=will )[a-z])"
)
_MOST_WORDS = 200  # of one page; each is compared with every name


class _Name(NamedTuple):
    file: str
    line: int
    word: str
    is_marked: bool = False  # as code, so a final s is no plural


def check_spelling(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    builtins = documented_builtins(page, catalog)
    unknown_names = [
        name
        for name in _names_of(page)
        if not is_known(name.word, catalog) and name.word not in reference.pages_by_name
        # A page about an API has names of its own.
        if builtins or page.is_guide or name.word.startswith("gl_")
    ]
    defined = _defined_words(page) if unknown_names else set()
    for file, line, word, is_marked in list(dict.fromkeys(unknown_names))[:_MOST_WORDS]:
        meant = [] if word in defined else _meant(word, tuple(builtins), catalog)
        if meant := [name for name in meant if is_marked or word != f"{name}s"]:
            message = f"there is no built-in named {word}; did you mean {meant[0]}?"
            yield at_word(MISSPELT_NAME.at(file, line, message), page, word)


def check_extensions(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for file, line, word in list(dict.fromkeys(_unknown_extensions(page, catalog)))[:_MOST_WORDS]:
        hint = did_you_mean(word, catalog.extensions) or _with_other_words(word, catalog)
        message = f"there is no extension named {excerpt(word, 80)}{hint or '; a .def file can declare it'}"
        yield at_word(UNKNOWN_EXTENSION.at(file, line, message), page, word)


def _unknown_extensions(page: Page, catalog: Catalog) -> Iterator[tuple[str, int, str]]:
    for file, line, word, _ in _names_of(page):
        if not _EXTENSION.fullmatch(word) or word in catalog.extensions or word in catalog.library.macros:
            continue
        if word not in own_names(page) and word not in catalog.usage.other_extensions:
            yield file, line, word


def _with_other_words(unknown: str, catalog: Catalog) -> str:
    """A hint at the one extension whose name has one word more, or one less."""
    words = set(unknown.split("_"))
    close = [name for name in catalog.extensions if len(words ^ set(name.split("_"))) == 1]
    return f"; did you mean {close[0]}?" if len(close) == 1 else ""


def check_subject(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    section, builtins = page.section("description"), documented_builtins(page, catalog)
    opening = (
        next((node for node in section.walk() if node.kind is Kind.PARAGRAPH), None) if section else None
    )
    if not opening or not builtins:
        return
    sentence = re.split(r"[.;:] ", " ".join(opening.plain.split()), maxsplit=1)[0]
    if set(_WORD.findall(sentence)) & {*own_names(page), "this", "This"}:
        return
    marked = {node.plain.strip(): node for node in opening.walk() if node.children and node is not opening}
    for name in _SUBJECT.findall(sentence):
        is_name = name in catalog and (
            name in marked or _COMPOUND.fullmatch(name) or sentence.startswith(name)
        )
        if is_name and any(catalog[name].family == catalog[own].family for own in builtins):
            message = f"the description is of {name}, but the page is about {', '.join(builtins[:4])}"
            yield at_word(OTHER_SUBJECT.at(page.file, marked.get(name, opening).line, message), page, name)


def check_summary(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    copies = [other for other in reference.pages if other.summary == page.summary and other.file != page.file]
    stems = [other.stem for other in copies if documented_builtins(other, catalog)]
    if page.summary and stems and documented_builtins(page, catalog):
        message = f"the summary '{excerpt(page.summary)}' is also that of {', '.join(stems[:4])}"
        yield SAME_SUMMARY.at(page.file, page.names[-1].line if page.names else page.line, message)


@per_page
def _names_of(page: Page) -> list[_Name]:
    names = [name for section in page.sections for name in _names_in(section)]
    for figure in (*page.opening_figures, *page.figures_in_text):
        for line, text in printed_words(figure):
            is_bare = _COMPOUND.fullmatch(text.rpartition(":")[2].strip()) is not None  # a label of one name
            names += [_Name(figure.file, line, word, is_bare) for word in _COMPOUND.findall(text)]
    return names


def _names_in(section: Section) -> Iterator[_Name]:
    """The words of the prose that are marked as functions or spelt as only names are."""
    pending: list[Node] = [Node(Kind.TEXT, section.line, text=section.title), *section.body]
    while pending:
        node = pending.pop()
        if node.kind is Kind.TEXT:
            for found in _COMPOUND.finditer(node.text) if _SIGN_OF_COMPOUND.search(node.text) else ():
                yield _Name(section.file, node.line + node.text.count("\n", 0, found.start()), found[0])
        elif node.kind in _CODE and (
            _COMPOUND.fullmatch(word := node.plain.strip())
            or (node.kind is Kind.FUNCTION and word.isidentifier())
        ):
            yield _Name(section.file, node.line, word, is_marked=True)
        elif node.kind not in _NOT_PROSE:
            pending += node.children


@per_page
def _defined_words(page: Page) -> set[str]:
    """The names that the page declares, and those of its code."""
    code = [node.plain for node in page.nodes if node.kind is Kind.LISTING]
    code += [example.code for example in page.examples]
    for figure in (*page.opening_figures, *page.figures_in_text):
        code += figure_code(figure)
    parameters = (each.name for prototype in page.prototypes for each in prototype.parameters)
    return {*own_names(page), *parameters, *_WORD.findall(" ".join(code))}


@lru_cache(maxsize=4096)  # every rebuild asks about the same words
def _meant(word: str, own: tuple[str, ...], catalog: Catalog) -> list[str]:
    """The built-ins of which `word` may be a misspelling."""
    meant = [] if is_api_name(word) else intended_names(word, likely_names(word, own, catalog))
    if not meant or _is_type(word, catalog):
        return []
    return [name for name in meant if not _is_deliberate(word, name, catalog)]


def _is_type(word: str, catalog: Catalog) -> bool:
    try:
        return word in catalog.types.generic_names or bool(catalog.variable_type(word))
    except GlslError:
        return False


def _is_deliberate(word: str, name: str, catalog: Catalog) -> bool:
    """Whether `word` is near `name` for a reason: another language's name, or the stem of a family."""
    is_foreign = any(word in names for names in catalog[name].equivalents.values())
    # SPIR-V and HLSL have many of the variables, with no prefix.
    is_bare = name.startswith("gl_") and not re.match(r"gl[A-Z]|\w{0,3}_", word)
    is_stem = sum(other.startswith(word) for other in catalog.names) > 1
    is_affixed = word in (f"f{name}", f"{name}f")  # C's fabs and sinf
    is_capitalised = word == name[0].upper() + name[1:]  # at the start of a sentence, or in HLSL
    is_indexed = word[:-1].isupper()  # the API's GL_CLIP_DISTANCEi
    return is_foreign or is_bare or is_stem or is_affixed or is_capitalised or is_indexed
