"""A bad file gets a diagnostic with its line and cause, and costs no other page."""

import os

import pytest

from refgen.errors import RefgenError
from refgen.source import limits, load
from tests.catalog import CATALOG
from tests.source.pages import XI, faults, read, refentry, write

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and free file names")


def include(href, more=""):
    return f'<xi:include {XI} href="{href}" {more}/>'


def with_entity(declarations):
    return refentry("<para>&e;</para>", head=f"<!DOCTYPE refentry [{declarations}]>")


LAUGHS = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(10))
LADDER = {f"s{n}.xml": f"<phrase>{include(f's{n + 1}.xml') * 10}</phrase>" for n in range(9)} | {
    "s9.xml": "<phrase/>"
}
DEEP = "<phrase>" * 40 + "{}" + "</phrase>" * 40

# The bad page, other files, and the line, rule and cause of its diagnostic.
CASES = {
    "truncated": (refentry()[:-30], {}, 5, "xml/malformed", "malformed"),
    "empty": ("", {}, 1, "xml/unreadable", "empty"),
    "blank": (b"\xef\xbb\xbf \n", {}, 1, "xml/unreadable", "empty"),
    "binary": (bytes(range(256)), {}, 1, "xml/unreadable", "binary"),
    "utf-16 with no mark": (refentry().encode("utf-16-le"), {}, 2, "xml/unreadable", "byte order mark"),
    "prose": ("no markup", {}, 1, "xml/malformed", "Start tag"),
    "undefined entity": (refentry("&e;"), {}, 5, "xml/malformed", "'e' not defined"),
    "undefined despite a dtd": (
        refentry("&e;", head='<!DOCTYPE a SYSTEM "http://a.invalid/a.dtd">'),
        {},
        5,
        "xml/malformed",
        "'e' not defined",
    ),
    "wrong root": (refentry().replace("refentry", "refentri"), {}, 2, "structure/not-a-page", "<refentri>"),
    "too large": (refentry(" " * limits.MAX_FILE_BYTES), {}, 1, "xml/limit", "8 MiB"),
    "too many elements": (refentry("<sbr/>" * limits.MAX_ELEMENTS), {}, 1, "xml/limit", "elements"),
    "too many placeholders": (refentry("#never#" * 20_000), {}, 5, "xml/limit", "placeholders"),
    "too many formulas": (refentry("$x$ " * 20_000), {}, 5, "xml/limit", "dollar signs"),
    "deep": (refentry(DEEP.format(DEEP)), {}, 5, "xml/limit", "nest"),
    "very deep": (refentry("<a>" * 50_000 + "</a>" * 50_000), {}, 5, "xml/limit", "nest"),
    "deep through an include": (
        refentry(DEEP.format(include("p.xml"))),
        {"p.xml": DEEP},
        5,
        "xml/limit",
        "nest",
    ),
    "include outside": (refentry(include("../secret.xml")), {}, 5, "xml/outside-folder", "outside"),
    "escaped dots": (refentry(include("%2e%2e/secret.xml")), {}, 5, "xml/outside-folder", "outside"),
    "text outside": (
        refentry(include("../secret.xml", 'parse="text"')),
        {},
        5,
        "xml/outside-folder",
        "outside",
    ),
    "remote include": (refentry(include("http://a.invalid/a.xml")), {}, 5, "xml/outside-folder", "network"),
    "entity outside": (
        with_entity('\n<!ENTITY e SYSTEM "../secret.xml">'),
        {},
        2,
        "xml/outside-folder",
        "secret.xml",
    ),
    "remote entity": (
        with_entity('<!ENTITY e SYSTEM "http://a.invalid/a">'),
        {},
        1,
        "xml/outside-folder",
        "network",
    ),
    "dtd outside": (
        refentry(head='<!DOCTYPE a SYSTEM "../secret.xml">'),
        {},
        1,
        "xml/outside-folder",
        "outside",
    ),
    "missing entity file": (with_entity('<!ENTITY % f SYSTEM "f.ent"> %f;'), {}, 1, "xml/entity", "f.ent"),
    "broken entity file": (
        with_entity('<!ENTITY % f SYSTEM "f.ent"> %f;'),
        {"f.ent": "\n\n<!ENTITY e>"},
        1,
        "xml/entity",
        "f.ent, line 3",
    ),
    "includes itself": (refentry(include("bad.xml")), {}, 5, "xml/include", "loop"),
    "include loop": (
        refentry(include("p.xml")),
        {"p.xml": f"<a>{include('q.xml')}</a>", "q.xml": include("p.xml")},
        5,
        "xml/include",
        "p.xml includes q.xml includes p.xml",
    ),
    "include bomb": (refentry(include("s0.xml")), LADDER, 5, "xml/limit", "includes"),
    "text bomb": (
        refentry(include("t.txt", 'parse="text"') * 99),
        {"t.txt": "a" * 2**20},
        5,
        "xml/limit",
        "characters",
    ),
    "element bomb": (
        refentry(include("p.xml") * 99),
        {"p.xml": f"<a>{'<a/>' * 5000}</a>"},
        5,
        "xml/limit",
        "elements",
    ),
    "search bomb": (
        refentry(include("p.xml", 'xpointer="x"') * 99),
        {"p.xml": f'<a><b id="x"/>{" " * 2**20}</a>'},
        5,
        "xml/limit",
        "search",
    ),
    "entity of elements": (
        with_entity('<!ENTITY e SYSTEM "e.txt">'),
        {"e.txt": "<a/>" * 200_000},
        1,
        "xml/limit",
        "elements",
    ),
    "too many names": (refentry(name="a," * 2000), {}, 2, "xml/limit", "names"),
    "entity bomb": (with_entity(LAUGHS + '<!ENTITY e "&a10;">'), {}, 1, "xml/limit", "entities expand"),
    "entity loop": (with_entity('<!ENTITY e "&f;"><!ENTITY f "&e;">'), {}, 1, "xml/limit", "entities expand"),
}


@pytest.fixture
def source(tmp_path):
    write(tmp_path, {"secret.xml": "<para>hidden words</para>"})
    return write(tmp_path / "pages", {"good.xml": refentry(name="good")})


def assert_refused(reference, file, line, rule, cause):
    assert faults(reference) == [(file, line, rule)]
    assert cause in reference.diagnostics[0].message
    assert reference.unreadable == (reference.diagnostics[0].file,)
    assert [page.stem for page in reference.pages] == ["good"]
    assert "hidden words" not in repr(reference)


@pytest.mark.parametrize("case", CASES)
def test_a_bad_page(source, case):
    text, others, *expected = CASES[case]
    assert_refused(read(source, {"bad.xml": text, **others}), "bad.xml", *expected)


@posix_only
@pytest.mark.parametrize(
    ("text", "line"),
    [
        (refentry(include("link.txt")), 5),
        (refentry(include("link.txt", 'parse="text"')), 5),
        (with_entity('<!ENTITY e SYSTEM "link.txt">'), 1),
    ],
)
def test_a_symbolic_link_does_not_lead_outside(source, text, line):
    (source / "link.txt").symlink_to("../secret.xml")
    assert_refused(read(source, {"bad.xml": text}), "bad.xml", line, "xml/outside-folder", "link.txt")


@posix_only
@pytest.mark.parametrize(
    ("make", "rule", "cause"),
    [
        (lambda path: path.symlink_to("../secret.xml"), "xml/outside-folder", "outside"),
        (lambda path: path.symlink_to("gone.xml"), "xml/unreadable", "No such file"),
        (lambda path: path.symlink_to(path.name), "xml/unreadable", "symbolic links"),
        (lambda path: os.mkfifo(path), "xml/unreadable", "not a regular file"),
    ],
)
def test_a_page_that_is_no_plain_file(source, make, rule, cause):
    make(source / "bad.xml")
    assert_refused(load(source, CATALOG), "bad.xml", 1, rule, cause)


@posix_only
def test_links_to_folders_are_not_followed(source):
    (source / "up").symlink_to("..")
    (source / "again").symlink_to(".")
    reference = load(source, CATALOG)
    assert (faults(reference), len(reference.pages)) == ([("up", 1, "xml/skipped-folder")], 1)


@posix_only
@pytest.mark.parametrize("stem", ["index", "INDEX", "404", "nul", "a<b>", "a\\b", "a\nb", "-a", "a" * 220])
def test_a_stem_that_cannot_be_a_page_of_the_site(source, stem):
    assert_refused(
        read(source, {f"{stem}.xml": refentry()}), f"{stem}.xml", 1, "structure/unsafe-name", "named"
    )


@pytest.mark.parametrize("name", ["../../out", "/etc/x", "index", "&lt;b&gt;x", "C:x"])
def test_an_unsafe_name_stays_text_and_is_no_name(source, name):
    reference = read(source, {"bad.xml": refentry(name=f"bad, {name}")})
    assert faults(reference) == [("bad.xml", 2, "structure/unsafe-name")]
    assert set(reference.pages_by_name) == {"bad", "good"}
    assert reference.pages[0].title == f"bad, {name}".replace("&lt;b&gt;", "<b>")


@pytest.mark.parametrize("file", ["good.xml", "Good.xml"])
def test_two_files_with_one_stem(source, file):
    assert_refused(
        read(source, {f"sub/{file}": refentry()}), file, 1, "structure/same-stem", "good.xml already"
    )


def test_a_broken_include_is_reported_in_itself_and_where_it_is_used(source):
    reference = read(source, {"bad.xml": refentry(include("p.xml")), "p.xml": "<a>\n<b></a>"})
    assert faults(reference) == [("bad.xml", 5, "xml/include"), ("p.xml", 2, "xml/malformed")]


def test_a_source_that_is_missing_or_no_page(source):
    for path in (source / "gone", write(source, {"a.txt": ""}) / "a.txt"):
        with pytest.raises(RefgenError, match=path.name):
            load(path, CATALOG)


def test_a_file_that_is_only_a_byte_order_mark_gets_one_message(source, cli):
    (source / "mark.xml").write_bytes(b"\xef\xbb\xbf")
    result = cli("check", str(source))
    assert "mark.xml:1: error xml/unreadable: the file is empty" in result.stdout
    assert "decoded" not in result.stderr
