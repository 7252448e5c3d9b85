"""Real pages, compared with what plain regular expressions find in their files."""

import html
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from refgen.checks import check_alone, check_among_others
from refgen.model import Evidence, Kind
from refgen.render.renderer import Renderer
from refgen.source import load
from tests.catalog import CATALOG
from tests.source.pages import of_kind

PAGES = {"khronos-2012": 169, "khronos-gl4": 496, "docs-gl": 173}
corpus = cache(lambda path: load(path, CATALOG))
each_corpus = pytest.mark.parametrize("name", PAGES)

# Metadata, the headings that the site writes itself, and the header of a version table.
NOT_PROSE = re.compile(
    r"<!--.*?-->|<!DOCTYPE[^[>]*(\[.*?\])?\s*>|<\?.*?\?>|<(refmeta|info)>.*?</\2>|#\w+#|\{\$\w+\}"
    r"|<h2>Name</h2>|(?<=refsynopsisdiv>)\s*<title>.*?</title>|(?<=refsynopsisdiv\">)\s*<h2>.*?</h2>",
    re.DOTALL,
)
TABLE_WORDS = {"OpenGL", "Shading", "Language", "Version", "Function", "Variable", "Name", "Y"}


def words_in_file(page):
    text = NOT_PROSE.sub(" ", Path(page.file).read_text(encoding="utf-8"))
    text = re.sub(r"<!\[CDATA\[(.*?)\]\]>", lambda match: html.escape(match[1]), text, flags=re.DOTALL)
    return Counter(re.findall(r"[^\W\d]\w*", html.unescape(re.sub(r"<[^<>]*>", " ", text))))


def math_words(math):
    return " ".join([math.text, *map(math_words, math.children)])


def words_in_model(page):
    parts = [page.title, page.summary, *(name.text for name in page.names), *(s.title for s in page.sections)]
    for found in page.prototypes:
        parts += [found.returns, found.name, "void" * (not found.parameters)]
        parts += [word for p in found.parameters for word in (*p.qualifiers, p.type, p.name)]
    parts += [word for v in page.variables for word in (*v.qualifiers, v.type, v.name)]
    parts += [row.label for table in page.version_tables for row in table.rows]
    for node in (*page.nodes, *(node for block in page.synopsis for node in block.walk())):
        parts += [node.text, math_words(node.math) if node.kind is Kind.MATH else ""]
    return Counter(re.findall(r"[^\W\d]\w*", " ".join(parts)))


@each_corpus
def test_every_page_is_read_without_a_fault(shared, name):
    reference = corpus(shared / "corpora" / name)
    assert (len(reference.pages), reference.diagnostics) == (PAGES[name], ())


@each_corpus
def test_no_word_is_dropped(shared, name):
    pages = corpus(shared / "corpora" / name).pages
    lost = {page.stem: set(words_in_file(page) - words_in_model(page)) - TABLE_WORDS for page in pages}
    assert {stem: words for stem, words in lost.items() if words} == {}


@each_corpus
def test_all_that_is_read_is_printed(shared, name):
    reference = corpus(shared / "corpora" / name)
    renderer = Renderer(reference, CATALOG, emulate=False)
    for page in reference.pages:
        markup = renderer.page_files(page, Evidence())[f"{page.stem}.html"].decode()
        printed = Counter(html.unescape(re.sub(r"<[^<>]*>", "", markup)))
        read = Counter("".join(math_words(node.math) if node.math else node.text for node in page.nodes))
        assert [sign for sign in read - printed if sign.isalnum()] == [], page.file
        assert markup.count("<math") >= len(of_kind(page, Kind.MATH)), page.file


@each_corpus
def test_each_link_and_parameter_is_on_the_line_that_the_model_gives(shared, name):
    for page in corpus(shared / "corpora" / name).pages:
        lines = Path(page.file).read_text(encoding="utf-8").split("\n")
        for node in page.nodes:
            if tag := {Kind.REFERENCE: "citerefentry", Kind.PARAMETER: "parameter"}.get(node.kind):
                assert tag in lines[node.line - 1] or "xi:include" in lines[node.line - 1], (
                    page.file,
                    node.line,
                )


@pytest.mark.parametrize(
    ("name", "pattern"), [("khronos-2012", r"#newin(\d\d)#"), ("khronos-gl4", r"@role='(\d\d)'")]
)
def test_first_versions_are_those_that_the_files_name(shared, name, pattern):
    for page in corpus(shared / "corpora" / name).pages:
        text = re.sub(r"(?s)<!--.*?-->", "", Path(page.file).read_text(encoding="utf-8"))
        if stated := re.findall(pattern, text):
            firsts = [t.columns[row.supported.index(True)] for t in page.version_tables for row in t.rows]
            assert [version.replace(".", "")[:2] for version in firsts] == stated, page.file


def test_the_known_faults_of_structure_and_links_are_found(shared):
    cases = map(json.loads, (shared / "cases/errata.jsonl").read_text(encoding="utf-8").splitlines())
    ours = [case for case in cases if case["rule"] in ("structure/", "link/")]
    assert ours
    for case in ours:
        path = shared / "corpora" / case["file"]
        reference = corpus(path.parent)
        page = reference.pages_by_name[path.stem]
        found = [*check_alone(page, CATALOG), *check_among_others(page, reference, CATALOG)]
        on_line = [d.message for d in found if d.line == case["line"] and d.rule.startswith(case["rule"])]
        assert any(case.get("mentions", "See") in message.split() for message in on_line), case
