import pickle

import pytest

from refgen.pipeline.output import write_folder
from refgen.source import load, peek
from tests.catalog import CATALOG
from tests.source.pages import FRAGMENT, XI, Loader, faults, prototype, read, refentry, write

FILES = {
    "plain.xml": refentry(name="plain"),
    "entity.xml": refentry("&e;", name="entity", head='<!DOCTYPE a [<!ENTITY % f SYSTEM "f.ent"> %f;]>'),
    "f.ent": '<!ENTITY e "old">',
    "include.xml": refentry(f'<xi:include {XI} href="part.xml"/>', name="include"),
    "part.xml": f'<para><xi:include {XI} href="inner.txt" parse="text"/></para>',
    "inner.txt": "old",
    "plain.md": "old",
}


def names(reference):
    return {page.stem: [name.text for name in page.names] for page in reference.pages}


@pytest.mark.parametrize(
    ("change", "stems"),
    [
        ({}, set()),
        ({"plain.xml": FILES["plain.xml"]}, set()),
        ({"plain.xml": refentry("new", name="plain")}, {"plain"}),
        ({"plain.md": "new"}, {"plain"}),
        ({"entity.md": "new"}, {"entity"}),
        ({"f.ent": '<!ENTITY e "new">'}, {"entity"}),
        ({"inner.txt": "new"}, {"include"}),
        ({"more.xml": refentry()}, {"more"}),
    ],
)
def test_only_what_changed_is_read_again(tmp_path, change, stems):
    loader = Loader(write(tmp_path, FILES))
    before = loader.load()
    write(tmp_path, change)
    after = loader.load()
    assert {page.stem for page in after.pages if not any(page is old for old in before.pages)} == stems
    assert after == load(tmp_path, CATALOG) == pickle.loads(pickle.dumps(after))


@pytest.mark.parametrize("file", FILES)
def test_a_file_that_goes_and_comes_back(tmp_path, file):
    loader = Loader(write(tmp_path, FILES))
    whole = loader.load()
    (tmp_path / file).unlink()
    assert whole != loader.load() == load(tmp_path, CATALOG)
    write(tmp_path, FILES)
    assert loader.load() == whole


def test_a_broken_entity_file_is_noticed_by_pages_that_do_not_use_it(tmp_path):
    page = FILES["entity.xml"].replace("&e;", "")
    loader = Loader(write(tmp_path, {"a.xml": page, "b.xml": page, "f.ent": FILES["f.ent"]}))
    assert loader.load().unreadable == ()
    write(tmp_path, {"f.ent": "<!ENT"})
    assert len(loader.load().unreadable) == 2


def test_a_file_is_read_with_the_pages_beside_it(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"a.xml": refentry(), "b.xml": refentry(), "sub/c.xml": refentry()}))
    assert [page.file for page in load(type(tmp_path)("a.xml"), CATALOG).pages] == ["a.xml", "b.xml"]


def test_hidden_folders_and_a_built_site_are_passed_over(tmp_path):
    write_folder(tmp_path / "site", {"fold.html": FRAGMENT.encode(), "sitemap.xml": b"<urlset/>"})
    reference = read(tmp_path, {"fold.xml": refentry(), ".git/a.xml": "", ".#fold.xml": ""})
    assert (names(reference), faults(reference)) == ({"fold": ["fold"]}, [])


def test_declared_names_belong_to_the_page_unless_borrowed_or_misspelt(tmp_path):
    declared = ["fwidth", "fwidthFine", "fwidthNV", "fwidht", "step"]
    files = {"fwidth.xml": refentry(name="fwidth", synopsis="".join(map(prototype, declared)))}
    loader = Loader(write(tmp_path, files))
    assert names(loader.load()) == {"fwidth": ["fwidth", "fwidthFine", "fwidthNV", "step"]}
    write(tmp_path, {"step.xml": refentry(name="step")})
    assert names(loader.load()) == {"fwidth": ["fwidth", "fwidthFine", "fwidthNV"], "step": ["step"]}


def test_peek_reads_one_page(tmp_path):
    loader = Loader(write(tmp_path, FILES))
    assert peek(tmp_path, CATALOG, "plain") == loader.load().pages_by_name["plain"]
    assert peek(tmp_path, CATALOG, "part") is peek(tmp_path, CATALOG, "../plain") is None


def test_a_draft_is_read_in_place_of_its_file(tmp_path):
    drafts = {}
    loader = Loader(write(tmp_path, {"fold.xml": refentry()}), drafts)
    assert list(loader.load().pages[0].saved.values()) == [refentry()]
    draft = refentry("<para>Drafted.</para>").replace("\n", "\r\n")
    drafts[(tmp_path / "fold.xml").resolve()] = draft.encode("utf-16")
    (page,) = loader.load().pages
    assert (page.section("description").body[0].plain, page.saved) == ("Drafted.", {page.file: draft})
